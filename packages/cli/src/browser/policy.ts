import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { WebToolsOptions } from "@webtools/core";
import { type Flags, optionsOf } from "../arguments.ts";
import type { SessionRequest } from "./client.ts";

/** What a session runs under, from its first command to its last. */
export interface SessionPolicy {
  options: WebToolsOptions;
  env: SessionRequest["env"];
}

const FOLDERS = ["uploadDir", "downloadDir", "userDataDir"] as const;

/** The policy that a command asks for. Its paths are read from where it was typed. */
export function policyOf(flags: Flags, { cwd, env: { WEBTOOLS_OPTIONS, ...env } }: SessionRequest): SessionPolicy {
  const given = (flags.options ?? WEBTOOLS_OPTIONS ?? "").trim() || "{}";
  const source = given.includes("{") ? given : resolve(cwd, given);
  // The deadline belongs to one command.
  const options: WebToolsOptions = {
    ...optionsOf({ ...flags, options: source, timeout: undefined }),
    tools: ["browser"],
    index: undefined,
  };
  const browser = options.browser || {};
  for (const name of FOLDERS) {
    const folder = browser[name];
    if (typeof folder === "string" && !folder.startsWith("~")) browser[name] = resolve(cwd, folder);
  }
  return { options, env };
}

/** The options that a command asks for when it gives none. */
export function usualOptions(request: SessionRequest): WebToolsOptions {
  return policyOf({}, { ...request, env: {} }).options;
}

/** The names, and never the values, of the settings in which two differ. */
export function differences(one: unknown, other: unknown, path: string[] = []): string[] {
  if (isDeepStrictEqual(one, other)) return [];
  const isGroup = (value: unknown): boolean =>
    value === undefined || (typeof value === "object" && !Array.isArray(value));
  if (path.length === 2 || !isGroup(one) || !isGroup(other)) return [path.join(".")];
  const names = new Set([...Object.keys(one ?? {}), ...Object.keys(other ?? {})]);
  return [...names].flatMap((name) => differences(Object(one)[name], Object(other)[name], [...path, name]));
}
