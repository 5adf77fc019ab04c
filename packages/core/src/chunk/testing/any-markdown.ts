import * as fc from "fast-check";

const fragments = [
  ...["\n", "\n\n", "\n\n# ", "\n\n## ", "\n- ", "\n1. ", "\n: ", "\n\n  ", "\n> ", "\n---\n", "\r\n", " ", ". "],
  ...["\n```js\n", "\n```\n", "\n~~~\n", "`", "**", "\\", "|", "\n\n| a | b |\n| --- | --- |\n", "| c | d |\n"],
  ...["[", "]", "](", ")", "[link](https://example.org/a_(b))", "![image](/i.png)", "[off[set](/x) 12]"],
  ...[
    "The harbour is deep. ",
    "Ships wait outside the harbour, ",
    "max_chars ",
    "->> ",
    "北京是首都。",
    "กรุงเทพเป็นเมือง",
  ],
  ...["👩‍👩‍👧", "𠮷", "e\u0301", "x".repeat(700), "word ".repeat(150)],
];

/** Markdown of every shape, well formed or not. */
export const anyMarkdown = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...fragments, "\n\nneedle\n\n"), weight: 9 },
      { arbitrary: fc.string({ unit: "grapheme" }), weight: 1 },
    ),
    {
      maxLength: 80,
      size: "max",
    },
  )
  .map((parts) => parts.join(""));
