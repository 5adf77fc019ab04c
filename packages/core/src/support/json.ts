import { evaluate, parse } from "@humanwhocodes/momoa";

/** Reads JSON that may have comments and trailing commas. Its errors have a `line` and an `offset`, and quote the text. */
export function parseJsonWithComments(text: string): unknown {
  return evaluate(parse(text, { mode: "jsonc", allowTrailingCommas: true }));
}
