import { readFileSync } from "node:fs";
import { decodeText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { isObject, parseJsonWithComments } from "../support/index.ts";
import type { WebToolsOptions } from "./options.ts";

/**
 * Reads options for an executable from JSON text or a JSON file, by default those in `WEBTOOLS_OPTIONS`. Comments,
 * trailing commas and Windows encodings are fine. `createWebTools` checks the options themselves.
 */
export function loadOptions(textOrPath: string | undefined = process.env.WEBTOOLS_OPTIONS): WebToolsOptions {
  const given = textOrPath?.trim();
  if (!given) return {};
  const isText = /^['"]?[{[]/.test(given);
  const where = isText ? "The options" : `The options in ${given}`;
  // The Windows command prompt passes single quotes on.
  const json = isText ? given.replace(/^'(.*)'$/s, "$1") : readFile(given);
  // A file that was emptied by accident would otherwise drop the network policy without a word.
  if (!json.trim()) {
    throw new WebToolsError("invalid_config", `The options file ${given} is empty. Write {} to use the defaults.`);
  }
  const options = parseOrExplain(json, where);
  if (isObject(options)) return options;
  throw new WebToolsError("invalid_config", `${where} must be a JSON object, such as {"limits":{"timeoutMs":10000}}.`);
}

function parseOrExplain(json: string, where: string): unknown {
  try {
    return parseJsonWithComments(json);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a key.
    throw new WebToolsError(
      "invalid_config",
      `${where} are not valid JSON (line ${lineOf(error, json)}). Check the double quotes, commas and brackets.`,
    );
  }
}

function lineOf(error: unknown, json: string): number {
  const { line = 1, offset = 0 } = error as { line?: number; offset?: number };
  // When the text ends where a value should be, the parser points at its start.
  const endsEarly = offset === 0 && /^[\s{[/]/.test(json);
  return endsEarly ? json.trimEnd().split("\n").length : line;
}

function readFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new WebToolsError(
      "invalid_config",
      `The options file ${path} cannot be read (${code}). Give a file's path, or JSON that starts with "{".`,
      { cause },
    );
  }
}
