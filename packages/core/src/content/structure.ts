import type { Keys } from "./keys.ts";

/** Where the parts of a document are in its Markdown, as plain data. Its form may change from one release to the next. */
export interface Structure {
  /** Of the Markdown that it describes. With any other, it is ignored. */
  checksum: number;
  /** The blocks' numbers in base64, since a long list of numbers stalls the thread that receives it. */
  spans: string;
  /** Where each stretch of a link's or picture's markup starts and ends: the `[`, and the `](…)`. Ascending. */
  links: number[];
  /** The values of the cells that are not written as they are, by the end of their line and their column: "120:2". */
  cells: Record<string, string>;
  /** Of a JSON or YAML document, which is one block of code. */
  keys?: Keys;
}
