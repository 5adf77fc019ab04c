import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

const LINES = ["if x:", "    go(1)", "", "stop()"];
const each = (write) => LINES.map((line, i) => write(line, i + 1)).join("");

test.each([
  [
    "a code host",
    `<div><div class=line-numbers>${each((_, n) => `<div>${n}</div>`)}</div><div>${each((line) => `<div class=code-line>${line}</div>`)}</div></div>`,
  ],
  [
    "a text area under the lines",
    `<textarea readonly>${LINES.join("\n")}</textarea><div>${each((line) => `<div><div class=file-line>${line}</div></div>`)}</div>`,
  ],
  [
    "rows with numbers",
    `<div class=blob>${each((line, n) => `<div class=line><span class=a>${n}</span><span class=b>${line}</span></div>`)}</div>`,
  ],
  ["boxes beside numbers", `<pre>${each((line, n) => `<div><span>${n}</span><div>${line}</div></div>`)}</pre>`],
  ["unnamed numbers", `<pre>${each((line, n) => `<span>${n + 8}</span>${line}\n`)}</pre>`],
  [
    "CodeMirror 5",
    `<div class=CodeMirror-code>${each((line, n) => `<div><div class=CodeMirror-gutter-wrapper><div>${n}</div></div><pre class=CodeMirror-line>${line}</pre></div>`)}</div>`,
  ],
  ["Ace", `<div class=ace_text-layer>${each((line) => `<div class=ace_line>${line}</div>`)}</div>`],
  [
    "Monaco",
    `<div class=view-lines>${[2, 0, 3, 1].map((i) => `<div class=view-line style="top:${i * 19}px">${LINES[i]}</div>`).join("")}</div>`,
  ],
  [
    "a numbered list",
    `<div class=source><ol>${each((line) => `<li class=li1><div class=de1>${line}</div></li>`)}</ol></div>`,
  ],
  [
    "styled lines",
    `<div><div>${each((_, n) => `<b>${n}</b>`)}</div><div>${each((line) => `<div style="white-space:pre">${line}</div>`)}</div></div>`,
  ],
  ["numbered code elements", `<div>${each((line, n) => `<div><span>${n}</span><code>${line}</code></div>`)}</div>`],
  ["two bare columns", `<div><pre>1\n2\n3\n4</pre><pre>${LINES.join("\n")}</pre></div>`],
  ["utility classes", `<div class="font-mono whitespace-pre">${LINES.join("\n")}</div>`],
])("keeps the indentation and drops the gutter of %s", (_, html) => {
  expect(htmlToMarkdown(html)).toBe(`\`\`\`\n${LINES.join("\n")}\n\`\`\``);
});

test.each([
  ["<pre><span>1</span> apple\n<span>2</span> pears</pre>", "```\n1 apple\n2 pears\n```"],
  ["<pre><div>1</div><div>2</div><div>3</div></pre>", "```\n1\n2\n3\n```"],
  ["<div><pre>1\n2</pre><pre>2\n4</pre></div>", "```\n1\n2\n```\n\n```\n2\n4\n```"],
  ["<div class=poem><div class=line>The sea</div><div class=line>is calm</div></div>", "The sea\n\nis calm"],
])("finds no gutter or code view in %s", (html, text) => {
  expect(htmlToMarkdown(html)).toBe(text);
});
