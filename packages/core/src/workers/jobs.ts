import { convert } from "../convert/index.ts";
import { rankLexically } from "../rank/lexical.ts";
import { digestOf } from "../summarize/digest.ts";
import { keySentences } from "../summarize/extractive.ts";
import { outlineOf } from "../summarize/outline.ts";
import { indexPage } from "../summarize/page-index.ts";

/** The work that may run on another thread. Each is a pure function of one argument, and both ends clone cheaply. */
export const jobs = {
  convert,
  index: indexPage,
  rank: (request: Parameters<typeof rankLexically>) => rankLexically(...request),
  outline: outlineOf,
  keySentences,
  digest: digestOf,
};
