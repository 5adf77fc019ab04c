import { WebToolsError } from "@webtools/core";
import { RE2JS } from "re2js";
import { RequestError } from "../errors.ts";
import type { CrawlRequest } from "./requests.ts";

/** RE2 takes time in proportion to the address times the program, so the program is bounded too. */
const MAX_INSTRUCTIONS = 5000;
/** Usual patterns take a few microseconds for an address. What they take beyond this is held against them. */
const ALLOWED_MS = 0.1;
const MAX_EXCESS_MS = 1000;
/** These match nothing more in an address than ASCII classes do, and can take seconds to compile. */
const UNICODE_ESCAPE = /\\(?:[pPu]|x\{)/;

/** Whether `includePaths` and `excludePaths` let a page through. Throws if a pattern is not valid. */
export function pathFilter({ includePaths, excludePaths, regexOnFullURL }: CrawlRequest): (url: URL) => boolean {
  let instructions = 0;
  function compile(field: string, pattern: string): RE2JS {
    const program = compileOne(field, pattern);
    instructions += program.programSize();
    if (instructions <= MAX_INSTRUCTIONS) return program;
    throw new RequestError(
      "invalid_input",
      `${field}: the patterns are too large. Give fewer, or lower their {counts}.`,
    );
  }
  const include = includePaths.map((pattern) => compile("includePaths", pattern));
  const exclude = excludePaths.map((pattern) => compile("excludePaths", pattern));

  return withTimeLimit((url) => {
    const matches = (program: RE2JS): boolean => program.test(regexOnFullURL ? url.href : url.pathname);
    return (include.length === 0 || include.some(matches)) && !exclude.some(matches);
  });
}

function compileOne(field: string, pattern: string): RE2JS {
  // Addresses are percent-encoded, and so must a pattern's letters be.
  const encoded = pattern.toWellFormed().replace(/\P{ASCII}/gu, (letter) => `(?:${encodeURIComponent(letter)})`);
  try {
    if (UNICODE_ESCAPE.test(encoded)) throw new SyntaxError();
    return RE2JS.compile(RE2JS.translateRegExp(encoded));
  } catch {
    throw new RequestError(
      "invalid_input",
      `${field}: ${JSON.stringify(pattern.slice(0, 100))} is not a regular expression that RE2 takes. Write .* for any text, and use no look-around, back-reference or Unicode escape.`,
    );
  }
}

/** A page's links are all tested at once, so even linear patterns could hold the process on thousands of long ones. */
function withTimeLimit(test: (url: URL) => boolean): (url: URL) => boolean {
  let excessMs = 0;
  return (url) => {
    if (excessMs > MAX_EXCESS_MS) {
      const message = "includePaths and excludePaths take too long on this site's addresses. Give simpler patterns.";
      throw new WebToolsError("invalid_config", message);
    }
    const start = performance.now();
    const isWanted = test(url);
    excessMs = Math.max(0, excessMs + performance.now() - start - ALLOWED_MS);
    return isWanted;
  };
}
