import { expect, test } from "vitest";
import { type Block, createDocument, spansOf, tableRows, writeMarkdown } from "./index.ts";

const blocks: Block[] = [
  { kind: "page", number: 1 },
  { kind: "heading", level: 3, text: "Doses", anchors: ["doses"] },
  {
    kind: "paragraph",
    text: [{ text: "Take " }, { text: "two", struck: true }, { text: " " }, { text: "one", link: "https://a.test/1" }],
  },
  { kind: "item", label: "1.", text: "Shake" },
  { kind: "item", level: 1, label: "(a)", text: "*well*" },
  { kind: "item", label: "2.", text: "Pour" },
  ...tableRows([["Key", "Value"], ["a|b", "handlers[0](event)"], ["c"]]),
  { kind: "code", language: "sh", text: "curl https://b.test/x" },
  { kind: "paragraph", note: "1", text: "# not a heading" },
];

test("blocks become Markdown with anchors and links", () => {
  const { markdown, anchors, links } = createDocument({ blocks });
  expect(markdown.split("\n\n")).toEqual([
    "## Page 1",
    "### Doses",
    "Take ~~two~~ [one](https://a.test/1)",
    "1. Shake\n   - (a) \\*well\\*\n2. Pour",
    "| Key | Value |\n| --- | --- |\n| a\\|b | handlers[0]\\(event) |\n| c | |",
    "```sh\ncurl https://b.test/x\n```",
    "[^1]: \\# not a heading",
  ]);
  expect(anchors).toEqual({ "page=1": 0, doses: 11 });
  expect(links.map(({ url }) => url)).toEqual(["https://a.test/1", "https://b.test/x"]);
});

test("the structure says where each block and its body are", () => {
  const { markdown, structure } = writeMarkdown(blocks);
  const bodies = [...spansOf(structure)].map((span) => [span.kind, markdown.slice(span.bodyStart, span.bodyEnd)]);
  expect(bodies.slice(0, 2)).toEqual([
    ["page", "Page 1"],
    ["heading", "Doses"],
  ]);
  expect(bodies.slice(4, 8)).toEqual([
    ["item", "- (a) \\*well\\*"],
    ["item", "2. Pour"],
    ["table", "\n| a\\|b | handlers[0]\\(event) |\n| c | |"],
    ["code", "\ncurl https://b.test/x"],
  ]);
});
