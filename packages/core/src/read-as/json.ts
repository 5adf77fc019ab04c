import { pointerTo as pointerToKeys } from "../content/index.ts";
import { isObject, parseJson } from "../support/index.ts";
import type { Issue } from "./types.ts";

/** The JSON Pointer to a place. */
export function pointerTo(path: Issue["path"] = []): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return pointerToKeys(keys);
}

/** Every value that has no others inside it, by its JSON Pointer. */
export function leavesOf(value: unknown, pointer = "", leaves = new Map<string, unknown>()): Map<string, unknown> {
  if (typeof value !== "object" || value === null || value instanceof Date) return leaves.set(pointer, value);
  for (const [key, child] of Object.entries(value)) leavesOf(child, pointer + pointerTo([key]), leaves);
  return leaves;
}

/** The JSON in a reply, which models often put after their reasoning, in a code fence or among sentences. */
export function jsonIn(reply: string): unknown {
  const text = reply.split("</think>").at(-1) ?? "";
  const between = (open: string, close: string): string => text.slice(text.indexOf(open), text.lastIndexOf(close) + 1);
  const fenced = text.split("```")[1]?.replace(/^json/i, "") ?? "";
  const brackets = [between("{", "}"), between("[", "]")].sort((a, b) => b.length - a.length);
  return [reply, text, fenced, ...brackets]
    .map((candidate) => parseJson(candidate))
    .find((value) => value !== undefined);
}

export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutNulls(field)]));
}
