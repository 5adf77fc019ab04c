import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../testing/fuzz.ts";
import { parseMarkdown, spansOf, tableRows, tablesIn, writeMarkdown } from "./index.ts";

const SIGNS = [
  "*",
  "**",
  "_",
  "`",
  "```",
  "~~",
  "~~~",
  "[",
  "]",
  "](",
  "(",
  ")",
  "!",
  "\\",
  "|",
  "<b>",
  "<br>",
  "#",
  ">",
];
const PHRASES = ["# ", ": ", "---", "===", "[a]: b", "handlers[0](event)", "$x_1$", "&amp;", "quay", "é北", " ", "\n"];
const anyText = fc.array(fc.constantFrom(...SIGNS, ...PHRASES), { maxLength: 6 }).map((parts) => parts.join(""));
// Two kinds of text are left as they are on purpose: what is typed as a list item, and TeX.
const words = anyText.filter((text) => !/^\s*[*+-](?:\s|$)|\$|\\[([]/m.test(text));
const plain = fc.constantFrom("quay", "the [1] basin", "a (b)", "x|y");
const run = fc.oneof(
  fc.record({ text: words.map((text) => `${text} `), bold: fc.boolean(), struck: fc.boolean() }),
  fc.record({ text: plain, link: fc.constantFrom("https://a.test/x", "https://a.test/y_(z)"), italic: fc.boolean() }),
  fc.record({ text: fc.constantFrom("f[0](x)", "a`b", "|"), code: fc.constant(true) }),
  fc.record({ text: plain, image: fc.constant("https://a.test/i.png") }),
);
const text = fc.oneof(words, fc.array(run, { maxLength: 4 }));
const table = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });

const leaves = fc.oneof(
  text.map((text) => [{ kind: "paragraph", text }]),
  fc.tuple(text, fc.integer({ min: 1, max: 6 })).map(([text, level]) => [{ kind: "heading", text, level }]),
  anyText.map((text) => [{ kind: "code", text }]),
  table.map((rows) => tableRows(rows)),
);

const placed = (blocks, container) =>
  blocks.map((block) => {
    let outermost = block.parent;
    while (outermost?.parent && outermost !== container) outermost = outermost.parent;
    if (outermost && outermost !== container) outermost.parent = container;
    return { ...block, parent: block.parent ?? container };
  });

/** A block, or blocks in a container. Each is built anew, since containers are told apart by identity. */
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { depthSize: "small", maxDepth: 3 },
    leaves,
    fc.record({
      kind: fc.constantFrom("item", "numbered", "quote", "definition"),
      inner: fc.array(tie("tree"), { maxLength: 3 }),
    }),
  ),
}));

function blocksOf(node) {
  if (Array.isArray(node)) return node;
  const container = node.kind === "numbered" ? { kind: "item", label: "1." } : { kind: node.kind, list: {} };
  const blocks = placed(node.inner.flatMap(blocksOf), container);
  return node.kind === "definition" ? [{ kind: "term", text: "term", list: {} }, ...blocks] : blocks;
}

test("the parser finds the structure that the writer recorded", async () => {
  const outline = (structure) => [...spansOf(structure)].map(({ bodyEnd: _, ...span }) => span);
  await fc.assert(
    fc.property(fc.array(tree, { maxLength: 5 }), (nodes) => {
      const { markdown, structure } = writeMarkdown(nodes.flatMap(blocksOf));
      const parsed = parseMarkdown(markdown);
      expect(outline(parsed), markdown).toEqual(outline(structure));
      expect(parsed.links, markdown).toEqual(structure.links);
    }),
    fuzz,
  );
});

test("a table's values come back as they were, whatever they hold", async () => {
  const cell = fc.oneof(anyText, fc.string()).map((text) => text.trim());
  await fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), ([columns, ...rows]) => {
      const quote = { kind: "quote", parent: { kind: "item", label: "2." } };
      expect(tablesIn(writeMarkdown(tableRows([columns, ...rows], quote)))).toEqual([{ columns, rows }]);
    }),
    fuzz,
  );
});

test.each(["\n", "\r\n", "  \n", "\t\r\n"])("lines may end in %j", (lineEnd) => {
  const markdown = "---\na: b\n---\n# T\n\n| A | B |\n| --- | --: |\n| **1** | 2 |\n".replaceAll("\n", lineEnd);
  expect(tablesIn({ markdown })).toEqual([{ caption: "T", columns: ["A", "B"], rows: [["1", "2"]] }]);
  expect([...spansOf(parseMarkdown(markdown))].map(({ kind }) => kind)).toEqual(["paragraph", "heading", "table"]);
});
