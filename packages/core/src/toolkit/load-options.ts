import { readFileSync } from "node:fs";
import { decodeText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { WebToolsOptions } from "./options.ts";

// Strings are matched first, so that what looks like a comment or a last comma inside one stays.
const COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const LAST_COMMA = /("(?:[^"\\\n]|\\.)*")|,(?=\s*[\]}])/g;

/**
 * Reads options for an executable from JSON text or a JSON file, by default those in `WEBTOOLS_OPTIONS`. Comments,
 * trailing commas and Windows encodings are fine. `createWebTools` checks the options themselves.
 */
export function loadOptions(textOrPath: string | undefined = process.env.WEBTOOLS_OPTIONS): WebToolsOptions {
  const given = textOrPath?.trim();
  if (!given) return {};
  const isText = /^['"]?[{[]/.test(given);
  const where = isText ? "The options" : `The options in ${given}`;
  const blank = (match: string, string?: string): string => string ?? match.replace(/[^\n]/g, " ");
  // The Windows command prompt passes single quotes on.
  const json = (isText ? given.replace(/^'(.*)'$/s, "$1") : readFile(given))
    .replace(COMMENT, blank)
    .replace(LAST_COMMA, blank);
  let options: unknown;
  try {
    options = JSON.parse(json.trim() ? json : "{}");
  } catch (error) {
    // The parser's own message quotes the text, which may hold a key.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? "" : ` (line ${json.slice(0, Number(position)).split("\n").length})`;
    throw new WebToolsError(
      "invalid_config",
      `${where} are not valid JSON${line}. Check the double quotes, commas and brackets.`,
    );
  }
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new WebToolsError("invalid_config", `${where} must be a JSON object, such as {"limits":{"timeoutMs":10000}}.`);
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
