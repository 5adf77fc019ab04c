import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { WebToolsError } from "@webtools/core";

const COMMON_FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  "server-name": { type: "string", multiple: true },
  options: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type FlagValues<Flags extends ParseArgsOptionsConfig> = ReturnType<typeof parseArgs<{ options: Flags }>>["values"];

interface CommandLine<Own extends ParseArgsOptionsConfig> {
  flags: FlagValues<Own> & FlagValues<typeof COMMON_FLAGS>;
  /** Where to listen, checked. */
  address: { port?: number; host?: string };
  /** The items of lists that are parted by commas or spaces. */
  itemsIn(lists: string | string[] | undefined): string[];
  usageError(problem: string): WebToolsError;
}

/** Reads a server's own flags, and those that every server has. Throws `invalid_config`. */
export function parseServerFlags<const Own extends ParseArgsOptionsConfig>(
  program: string,
  args: string[],
  own: Own,
): CommandLine<Own> {
  const usageError = (problem: string): WebToolsError =>
    new WebToolsError("invalid_config", `${problem} See ${program} --help.`);
  let flags: CommandLine<Own>["flags"];
  try {
    flags = parseArgs({ args, options: { ...COMMON_FLAGS, ...own } }).values as typeof flags;
  } catch (error) {
    throw usageError(`${(error as Error).message.replace(/\.$/, "")}.`);
  }
  const { port, host } = flags;
  if (port !== undefined && !(/^\d+$/.test(port.trim()) && Number(port) <= 65_535)) {
    throw usageError(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  const address = { port: port === undefined ? undefined : Number(port), host: host?.trim() };
  return { flags, address, itemsIn, usageError };
}

function itemsIn(lists: string | string[] = []): string[] {
  return [lists].flat().flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}
