import { expect, test } from "vitest";
import { extract } from "../index.ts";
import { htmlToMarkdown, PARAGRAPHS, PROSE, sitePage } from "../testing/pages.ts";

test.each([
  "<p hidden>secret</p>",
  "<p style='COLOR:red;DISPLAY : NONE !important'>secret</p>",
  "<p style='position:absolute;left:-9999px'>secret</p>",
  "<p style='font-size:0'>secret</p>",
  "<p style='opacity: 0'>secret</p>",
  "<p style='font-size:1px'>secret</p>",
  "<p style='color:transparent'>secret</p>",
  "<p style='color: White; background-color:#FFF'>secret</p>",
  "<p style='clip-path:inset(50%)'>secret</p>",
  "<div style='height:0;overflow:hidden'><p>secret</p></div>",
  "<p class='note d-none'>secret</p>",
  "<span class='sr-only'>secret</span>",
  "<i class='material-icons'>secret</i>",
  "<style>/* old */ a{color:red} .x, #y{display:none}</style><p class=x>secret</p><p id=y>secret</p>",
  "<dialog>secret</dialog>",
  "<select><option>secret</select><textarea>secret</textarea><svg><text>secret</text></svg>",
  "<noscript>Please enable JavaScript to see the secret.</noscript>",
])("leaves out %s", (html) => {
  expect(htmlToMarkdown(`<p>shown</p>${html}`)).toBe("shown");
});

test.each([
  "<p class='hidden md:block'>shown</p>",
  "<p class='d-none d-lg-flex overflow-hidden'>shown</p>",
  "<p aria-hidden=true>shown</p>",
  "<p style='color:#fff;background:#000;font-size:1em'>shown</p>",
  "<p style='color:inherit;background:inherit'>shown</p>",
  "<p style='color:transparent;background-clip:text'>shown</p>",
  "<p hidden=until-found>shown</p>",
  "<p style='opacity:0;transform:translateY(9px)'>shown</p>",
  "<div style='font-size:0'><p style='font-size:14px'>shown</p></div>",
  "<div class='accordion-body' style='display:none'>shown</div>",
  "<button aria-controls=a></button><div id=a hidden>shown</div>",
  "<style>@media print{.x{display:none}}</style><p class=x>shown</p>",
  "<style>.x{display:none}.open .x{display:block}</style><div class=open><p class=x>shown</p></div>",
  "<body style='display:none'>shown",
  "<noscript><p>shown</p></noscript>",
  "<form><p>shown</p></form>",
])("reads %s", (html) => {
  expect(htmlToMarkdown(html)).toBe("shown");
});

test("reads a page that is hidden until its script has run", () => {
  expect(extract(`<p>Loading</p><div style="visibility:hidden"><main>${PARAGRAPHS}</main></div>`).markdown).toContain(
    PROSE[1],
  );
});

test("puts streamed segments in their places, with or without their scripts", () => {
  const html = `<p>a</p><!--$?--><template id="B:0"></template>Wait<!--$?--><p>inner</p><!--/$--><p>more</p><!--/$--><p>e</p>
    <div hidden id="S:0"><p>b</p><template id="P:1"></template><p>d</p></div><div hidden id="S:2"><p>c</p></div>
    <script>$RS("S:2","P:1")</script>`;
  expect(htmlToMarkdown(html)).toBe("a\n\nb\n\nc\n\nd\n\ne");
});

test("puts streamed rows in their table", () => {
  const html = `<table><tr><th>A<th>B</tr><template id="P:1"></template></table><table hidden><tbody id="S:1"><tr><td>c<td>d</table>`;
  expect(htmlToMarkdown(html)).toBe("| A | B |\n| --- | --- |\n| c | d |");
});

test("reads declarative shadow DOM through its slots", () => {
  const html = `<x-card><template shadowrootmode=open><h2><slot name=title>None</slot></h2><p>b</p><slot></slot><slot name=end>d</slot></template>
    <p>c</p><span slot=title>A</span><p slot=nowhere>unseen</p></x-card>`;
  expect(htmlToMarkdown(html)).toBe("## A\n\nb\n\nc\n\nd");
});

test("reads content that is only in noscript", () => {
  const { markdown } = extract(sitePage(`<div id=app></div><noscript><article>${PARAGRAPHS}</article></noscript>`));
  expect(markdown).toBe(PROSE.join("\n\n"));
});
