import * as fc from "fast-check";
import { parse } from "parse5";
import { expect, test } from "vitest";
import { fuzz } from "../../testing/fuzz.ts";
import { parseHtml } from "./parse.ts";
import { Trait } from "./tags.ts";

// What a reader never sees, in either tree.
const UNSEEN = new Set("script style title textarea iframe noembed template select svg".split(" "));

function ours(node) {
  if (typeof node === "string") return node;
  return node.traits & Trait.silent && node.tag !== "head" ? "" : node.children.map(ours).join("");
}

function theirs(node) {
  if (node.nodeName === "#text") return node.value;
  return UNSEEN.has(node.nodeName) ? "" : (node.childNodes ?? []).map(theirs).join("");
}

const squeezed = (text) => text.replace(/\s/g, "").replaceAll("\0", "");
const texts = (html) => [ours(parseHtml(html)), theirs(parse(html, { scriptingEnabled: false }))].map(squeezed);

const tags = (names) =>
  fc
    .tuple(
      fc.constantFrom(...names.split(" ")),
      fc.constantFrom("<", "<", "</"),
      fc.constantFrom(">", ">", ">", "/>", " a=b>", " a='>'>", ' a="<p>" b>', " a=b/>", "\n>", " =>", " a= >", ' a"b>'),
    )
    .map(([name, opening, closing]) => opening + name + closing);

const FLOW = `p div span a b i em font nobr h1 h2 ul ol li dl dt dd pre blockquote form button br hr img input label
  section center ruby rb sup HTML head body P DIV my-box noscript`.replace(/\s+/g, " ");
const TABLE = "table tbody thead tr td th caption colgroup col";
const PHRASES = [
  ...["&amp;", "&lt", "&notit;", "&#x80;", "&#0;", "&", "<", "< ", "<3", ">", "\0", "</>", "</ x>", "</3>"],
  ...["<!-- c -->", "<!-->", "<!--->", "<!-- c --!>", "<!-- -- > -->", "<!doctype html>", "<?x y?>", "<![CDATA[c]]>"],
  ...["<script>a<b</script>", "<script><!--<script>a</script>b--></script>", "<script><!-- a </script>"],
  ...[
    "<style>p{}</STYLE >",
    "<title><b></title>",
    "<textarea><p></textarea>",
    "<iframe><p>a</iframe>",
    "<xmp><b>&lt;</xmp>",
  ],
  ...[
    "<svg><g>a<b>",
    "<svg><desc><b>a</b></desc></svg>",
    "<svg><foreignObject><p>a</p></foreignObject></svg>",
    "<svg>a</p>",
    "<select>a<input>",
    "<select><option>a<select>",
    "<svg><style>a</svg>",
    "<math><mi><b>x</b></mi></math>",
    "<template><p>a</template>",
    "<select><option>a</select>",
    "<meta a=b>",
  ],
  ...[
    "<svg><g/><text>a</text></svg>",
    "<svg><title/></svg>",
    "<math><mi>x</mi></math>",
    "<math><![CDATA[x<y]]></math>",
  ],
];

/** Tag soup with a different number in each gap, so that any text that is lost or moved shows. */
const soup = (names) =>
  fc
    .array(fc.tuple(fc.oneof({ arbitrary: tags(names), weight: 3 }, fc.constantFrom(...PHRASES)), fc.boolean()), {
      maxLength: 40,
      size: "max",
    })
    .map((parts) => parts.map(([markup, hasText], i) => markup + (hasText ? `[${i}]` : "")).join(""));

const SEEDED = { ...fuzz, numRuns: fuzz.numRuns * 5 };

test("keeps the same text as parse5, in the same order", () => {
  const property = fc.property(soup(FLOW), (html) => {
    const [actual, expected] = texts(html);
    expect(actual).toBe(expected);
  });
  fc.assert(property, SEEDED);
});

// Browsers move what strays outside a table's cells to before the table. Here that is left to the reading of tables.
test("keeps the same text as parse5 around tables, in any order", () => {
  const property = fc.property(soup(`${FLOW} ${TABLE} ${TABLE}`), (html) => {
    const [actual, expected] = texts(html).map((text) => [...text].sort().join(""));
    expect(actual).toBe(expected);
  });
  fc.assert(property, SEEDED);
});
