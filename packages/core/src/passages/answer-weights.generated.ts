// Written by `./run bench sites fit`.
export const SIGN_WEIGHTS = {
  byWords: 3.5, inHeadings: 1, inText: 1.7, nearby: 3.7, feedback: 1.2, pageLabels: 1, pointedAt: 1.8, endsSentence: 1.8, leadsIn: 1, opensBlock: 1.2, isCode: -1.5, linkShare: -1.4, depth: -0.2,
};
