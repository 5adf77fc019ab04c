import { unlinkedFrom } from "../chunk/index.ts";
import { convert, readData, readSourceText } from "../convert/index.ts";
import { parseStyleSheet } from "../extract/index.ts";
import { indexLeftOut, indexPage, outlineOf } from "../passages/index.ts";
import { indexTexts, rankLexically } from "../rank/index.ts";
import { digestOf, keySentences } from "../summarize/index.ts";

/** The work that may run on another thread. Each is a pure function of one argument, and both ends clone cheaply. */
export const jobs = {
  convert,
  readData,
  readSourceText,
  parseStyleSheet,
  index: indexPage,
  indexLeftOut,
  indexTexts,
  unlinked: unlinkedFrom,
  rank: (request: Parameters<typeof rankLexically>) => rankLexically(...request),
  outline: outlineOf,
  keySentences,
  digest: digestOf,
};
