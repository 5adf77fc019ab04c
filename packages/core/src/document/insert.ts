import type { Document, Structure } from "../content/index.ts";
import { type StructuredText, structureOf } from "./parse.ts";
import { checksumOf, packSpans, type Span, spansOf } from "./structure.ts";
import { cellKey } from "./table-rows.ts";

const SEPARATOR = "\n\n";

type AnchoredText = Pick<Document, "markdown" | "structure" | "anchors">;

/** Something to add to a document, after the block that ends at `offset`. */
interface Insertion extends StructuredText {
  offset: number;
}

/** A document with other texts put between its blocks, and all offsets moved to match. Insertions come in order. */
export function withInsertions(document: AnchoredText, insertions: Insertion[]): AnchoredText {
  let markdown = "";
  let copied = 0;
  const starts = insertions.map((insertion) => {
    markdown += document.markdown.slice(copied, insertion.offset);
    markdown += markdown ? SEPARATOR : "";
    copied = insertion.offset;
    const start = markdown.length;
    markdown += insertion.markdown;
    return start;
  });
  markdown += document.markdown.slice(copied);

  const moved = (offset: number): number => {
    const index = insertions.findLastIndex((insertion) => insertion.offset < offset);
    const last = insertions[index];
    return last ? (starts[index] as number) + last.markdown.length + offset - last.offset : offset;
  };
  const spans: Span[] = [];
  const links: number[] = [];
  const cells: Structure["cells"] = {};
  const add = (structure: Structure, move: (offset: number) => number): void => {
    for (const span of spansOf(structure)) {
      for (const edge of ["start", "end", "bodyStart", "bodyEnd"] as const) span[edge] = move(span[edge]);
      spans.push(span);
    }
    for (const offset of structure.links) links.push(move(offset));
    for (const [key, value] of Object.entries(structure.cells)) {
      const [rowEnd = 0, column = 0] = key.split(":").map(Number);
      cells[cellKey(move(rowEnd), column)] = value;
    }
  };
  add(structureOf(document), moved);
  for (const [index, insertion] of insertions.entries()) {
    add(structureOf(insertion), (offset) => (starts[index] as number) + offset);
  }
  spans.sort((a, b) => a.start - b.start);
  links.sort((a, b) => a - b);
  return {
    markdown,
    structure: { checksum: checksumOf(markdown), spans: packSpans(spans), links, cells },
    anchors: Object.fromEntries(Object.entries(document.anchors).map(([id, offset]) => [id, moved(offset)])),
  };
}
