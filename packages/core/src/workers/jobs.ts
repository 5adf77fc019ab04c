import { convert } from "../convert/index.ts";
import { digestOf } from "../summarize/digest.ts";
import { keySentences } from "../summarize/extractive.ts";
import { outlineOf } from "../summarize/outline.ts";
import { indexPage } from "../summarize/page-index.ts";

/** The work that may run on another thread. Each is a pure function of one argument, and both ends clone cheaply. */
export const jobs = { convert, index: indexPage, outline: outlineOf, keySentences, digest: digestOf };
