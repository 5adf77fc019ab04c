// An import of node:util would load all that it offers, assertion diffs and terminal colours included, at every start.
export const { promisify } = process.getBuiltinModule("node:util");
