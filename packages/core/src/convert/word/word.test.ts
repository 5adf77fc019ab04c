import { describe, expect, test } from "vitest";
import { docx, OOXML, RELATIONS, read, relations, run } from "../../testing/office.ts";
import { formatNumber } from "./number-formats.ts";

/** Reads a body beside other parts, each given by its relationship's type. Their ids are r0, r1 and so on. */
function readWord(body, parts = {}) {
  const types = Object.keys(parts);
  const files = Object.fromEntries(types.map((type) => [`word/${type}.xml`, `<w:${type}>${parts[type]}</w:${type}>`]));
  const list = relations(...types.map((type) => [type, `${type}.xml`]));
  return read(docx(body, { ...files, "word/_rels/document.xml.rels": list }));
}
const textOf = async (body, parts) => (await readWord(body, parts)).markdown;

const set = (name, value) => `<w:${name} w:val="${value}"/>`;
const p = (content, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
const style = (type, id, content) => `<w:style w:type="${type}" w:styleId="${id}">${content}</w:style>`;
const inList = (id, level = 0) => `<w:numPr>${set("ilvl", level)}${set("numId", id)}</w:numPr>`;
const level = (index, format, text, more = "") =>
  `<w:lvl w:ilvl="${index}">${set("start", 1)}${set("numFmt", format)}${set("lvlText", text)}${more}</w:lvl>`;
const use = (id, definition, more = "") => `<w:num w:numId="${id}">${set("abstractNumId", definition)}${more}</w:num>`;
const list = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join("")}</w:abstractNum>${use(id, id)}`;
const mark = (type, inner = "") => `<w:r><w:fldChar w:fldCharType="${type}">${inner}</w:fldChar></w:r>`;
const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const field = (instruction, result = "", form = "") =>
  mark("begin", `<w:ffData>${form}</w:ffData>`) +
  code(instruction) +
  (result && mark("separate") + run(result)) +
  mark("end");
const symbol = (font, char) => `<w:r><w:sym w:font="${font}" w:char="${char}"/></w:r>`;
const cell = (content, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith("<") ? content : p(content)}</w:tc>`;
const table = (...rows) => `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;

test.each([
  ["a dropped capital", p("N", '<w:framePr w:dropCap="drop"/>') + p("one was lost."), "None was lost."],
  [
    "a no-break hyphen and a return",
    p("<w:r><w:t>3</w:t><w:noBreakHyphen/><w:t>5 days in 12</w:t><w:cr/><w:t>40 m</w:t></w:r>"),
    "3-5 days in 12\n40 m",
  ],
  [
    "inserted symbols",
    p(
      symbol("Symbol", "F0B3") +
        run(" 50 ") +
        symbol("Symbol", "F06D") +
        run("g, ") +
        symbol("Symbol", "F02D") +
        run("20") +
        symbol("Symbol", "F0B0"),
    ),
    "≥ 50 μg, −20°",
  ],
  [
    "text in a symbol font",
    p(run("5 k") + run("W", '<w:rFonts w:ascii="Symbol"/>') + run(" \uf0fe", '<w:rFonts w:ascii="Wingdings"/>')),
    "5 kΩ ☑",
  ],
  ["a text field", p(field("FORMTEXT", "Morning Tern", "<w:textInput/>")), "Morning Tern"],
  [
    "tick boxes",
    p(
      field("FORMCHECKBOX", "", `<w:checkBox>${set("default", 1)}${set("checked", 0)}</w:checkBox>`) +
        run(" Yes ") +
        field("FORMCHECKBOX", "", `<w:checkBox>${set("default", 0)}<w:checked/></w:checkBox>`) +
        run(" No"),
    ),
    "☐ Yes ☒ No",
  ],
  [
    "a chosen entry",
    p(
      field(
        "FORMDROPDOWN",
        "",
        `<w:ddList>${set("result", 1)}${set("listEntry", "North")}${set("listEntry", "Outer")}</w:ddList>`,
      ),
    ),
    "Outer",
  ],
  [
    "a link's field",
    p(field('HYPERLINK "https://a.example/x" \\l "fees"', "Fees")),
    "[Fees](https://a.example/x#fees)",
  ],
  [
    "a field inside an instruction",
    p(mark("begin") + code("IF ") + field("REF a", "7") + code(" = 7") + mark("separate") + run("Paid") + mark("end")),
    "Paid",
  ],
  ["fields that Word draws", p(field('SYMBOL 109 \\f "Symbol"') + run(" ") + field("EQ \\f(1,2+x)")), "μ 1/(2+x)"],
  ["a field that never ends", p(mark("begin") + code("PAGE")) + p("Still read."), "Still read."],
  [
    "ruby",
    p(`<w:r><w:ruby><w:rt>${run("とう")}</w:rt><w:rubyBase>${run("東")}</w:rubyBase></w:ruby></w:r>`),
    "東(とう)",
  ],
  ["ruby in a field", p(field('EQ \\* jc2 \\* "Font:MS Mincho" \\* hps10 \\o\\ad(\\s\\up 9(とう),東)')), "東(とう)"],
  [
    "an equation",
    p(
      `<m:oMath><m:f><m:num><m:sSup><m:e>${math("x")}</m:e><m:sup>${math("2")}</m:sup></m:sSup></m:num><m:den><m:rad><m:deg/><m:e>${math("y")}</m:e></m:rad></m:den></m:f></m:oMath>`,
    ),
    "$\\frac{x^{2}}{\\sqrt{y}}$",
  ],
  [
    "content controls",
    `<w:sdt><w:sdtPr>${set("alias", "Name")}</w:sdtPr><w:sdtContent>${p(`<w:sdt><w:sdtContent>${run("Tern")}</w:sdtContent></w:sdt>`)}</w:sdtContent></w:sdt>`,
    "Tern",
  ],
  [
    "a text box, once",
    p(
      `${run("See")}<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><w:txbxContent>${p("Boxed")}</w:txbxContent></w:drawing></mc:Choice><mc:Fallback><w:pict><w:txbxContent>${p("Boxed")}</w:txbxContent></w:pict></mc:Fallback></mc:AlternateContent></w:r>${run(" this.")}`,
    ),
    "See this.\n\nBoxed",
  ],
  [
    "the fallback of an unknown extension",
    p(
      `<mc:AlternateContent><mc:Choice Requires="w16se"><w:r><w16se:symEx/></w:r></mc:Choice><mc:Fallback>${run("😊")}</mc:Fallback></mc:AlternateContent>`,
    ),
    "😊",
  ],
  ["struck text", p(run("8.50", "<w:dstrike/>") + run(" 9.80", set("strike", 0))), "~~8.50~~ 9.80"],
])("%s comes out as Word shows it", async (_, body, markdown) => {
  expect(await readWord(body)).toMatchObject({ markdown, notes: [] });
});

test("tracked changes are accepted, in runs, paragraph ends and rows", async () => {
  const changed = `${run("Fare ")}<w:del><w:r><w:delText>8</w:delText></w:r></w:del><w:ins>${run("9")}</w:ins><w:moveFrom>${run("moved")}</w:moveFrom>`;
  const rows = table([cell("a"), cell("b")], ["<w:trPr><w:del/></w:trPr>", cell("c"), cell("d")]);
  expect(await readWord(p(changed, "<w:rPr><w:del/></w:rPr>") + p(" each.") + rows)).toMatchObject({
    markdown: "Fare 9 each.\n\n| a | b |\n| --- | --- |",
    notes: ["Left out of this file: text that tracked changes delete."],
  });
});

test("a style hides text through inheritance, a second kind of style reverses it, and a run decides", async () => {
  const hidden = "<w:rPr><w:vanish/></w:rPr>";
  const styles =
    style("character", "Base", hidden) +
    style("character", "Draft", set("basedOn", "Base")) +
    style("paragraph", "Aside", hidden);
  const draft = set("rStyle", "Draft");
  const body =
    p(run("It is ") + run("not ", draft) + run("due", draft + set("vanish", 0))) +
    p(run("Never") + run(" now.", draft), set("pStyle", "Aside"));
  expect(await readWord(body, { styles })).toMatchObject({
    markdown: "It is due\n\nnow.",
    notes: ["Left out of this file: hidden text."],
  });
});

describe("numbering", () => {
  const outline = list(1, level(0, "decimal", "%1"), level(1, "decimal", "%1.%2"));

  test("of a heading has the level that its style names", async () => {
    const heading = (n) =>
      style("paragraph", `H${n}`, `${set("name", `heading ${n}`)}<w:pPr>${inList(1, n - 1)}</w:pPr>`);
    const body = ["H1", "H2", "H2", "H1"].map((id) => p("Fees", set("pStyle", id))).join("");
    expect(await textOf(body, { numbering: outline, styles: heading(1) + heading(2) })).toBe(
      "# 1 Fees\n\n## 1.1 Fees\n\n## 1.2 Fees\n\n# 2 Fees",
    );
  });

  test("goes on from a restart in the paragraphs that have only the style", async () => {
    const numbering =
      list(1, level(0, "decimal", "%1.")) +
      use(2, 1, `<w:lvlOverride w:ilvl="0">${set("startOverride", 1)}</w:lvlOverride>`);
    const styles = style("paragraph", "Step", `<w:pPr><w:numPr>${set("numId", 1)}</w:numPr></w:pPr>`);
    const body = ["", "", inList(2), "", inList(2), inList(0)]
      .map((own) => p("Go", set("pStyle", "Step") + own))
      .join("");
    expect(await textOf(body, { numbering, styles })).toBe("1. Go\n2. Go\n1. Go\n2. Go\n3. Go\n\nGo");
  });

  test("follows legal style, levels that never restart, and list styles", async () => {
    const levels = [
      level(0, "upperRoman", "%1."),
      level(1, "lowerLetter", "(%2)", set("lvlRestart", 0)),
      level(2, "decimal", "%1.%2.%3", "<w:isLgl/>"),
    ];
    const numbering = list(1, ...levels) + list(2, set("numStyleLink", "Legal"));
    const styles = style("numbering", "Legal", `<w:pPr>${inList(1)}</w:pPr>`);
    const body = [0, 1, 0, 1, 2].map((depth) => p("x", inList(2, depth))).join("");
    expect((await textOf(body, { numbering, styles })).match(/\S+(?= x)/g)).toEqual([
      "I.",
      "(a)",
      "II.",
      "(b)",
      "2.2.1",
    ]);
  });

  test("keeps a bullet that is a box, and a number that stands alone in a cell", async () => {
    const wingdings = '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr>';
    const numbering =
      list(1, level(0, "bullet", "☐")) +
      list(2, level(0, "bullet", "\uf0fe", wingdings)) +
      list(3, level(0, "bullet", "\uf0a7", wingdings)) +
      list(4, level(0, "decimal", "%1."));
    const body =
      p("Anodes", inList(1)) +
      p("Hull", inList(2)) +
      p("Oil", inList(3)) +
      table([cell(p("", inList(4))), cell("Quay")]);
    expect(await textOf(body, { numbering })).toContain("- ☐ Anodes\n- ☑ Hull\n- Oil\n\n| 1. | Quay |");
  });

  test.each([
    [28, "lowerLetter", "bb"],
    [49, "upperRoman", "XLIX"],
    [7, "decimalZero", "07"],
    [7, "001, 002, 003, ...", "007"],
    [22, "ordinal", "22nd"],
    [120, "ordinalText", "One hundred twentieth"],
    [21, "cardinalText", "Twenty-one"],
    [21, "chineseCounting", "二十一"],
    [3, "aiueoFullWidth", "ウ"],
    [15, "hebrew1", "טו"],
    [21, "decimalEnclosedCircle", "21"],
  ])("%i as %s is %s", (number, format, label) => {
    expect(formatNumber(number, format)).toBe(label);
  });
});

test("cells merged downwards repeat, a late row keeps its place, and an inner table its columns", async () => {
  const inner = table([cell("Short"), cell("21")], [cell("Long"), cell("34")]);
  const rows = [
    [cell("North", set("vMerge", "restart")), cell("Fee")],
    [cell("", "<w:vMerge/>"), cell(inner)],
    [`<w:trPr>${set("gridBefore", 1)}</w:trPr>`, cell("Net")],
  ];
  expect(await textOf(table(...rows))).toBe(
    "| North | Fee |\n| --- | --- |\n| North | Short \\| 21<br>Long \\| 34 |\n| | Net |",
  );
});

test("notes are numbered as they are cited, and comments are left out with a note", async () => {
  const cite = (kind, id) => `<w:r><w:${kind}Reference w:id="${id}"/></w:r>`;
  const note = (kind, id, text) => `<w:${kind} w:id="${id}">${p(text)}</w:${kind}>`;
  const parts = {
    footnotes: note("footnote", 2, "Unused") + note("footnote", 7, "Net"),
    endnotes: note("endnote", 7, "Board"),
    comments: note("comment", 1, "Why?"),
  };
  expect(
    await readWord(p(run("Fees") + cite("footnote", 7) + cite("endnote", 7) + cite("comment", 1)), parts),
  ).toMatchObject({
    markdown: "Fees[^1][^i]\n\n[^1]: Net\n\n[^i]: Board",
    notes: ["Left out of this file: comments."],
  });
});

test("the page headers that some page shows come once, after the text", async () => {
  const parts = {
    header: p(`${run("Smith &amp; Co")}<w:r><w:tab/></w:r>${run("No. 4471")}`),
    unused: p("Draft"),
    footer: p("1"),
  };
  const section =
    '<w:sectPr><w:headerReference w:type="default" r:id="r0"/><w:headerReference w:type="first" r:id="r1"/><w:footerReference r:id="r2"/></w:sectPr>';
  expect(await textOf(p("Due now.", section) + section, parts)).toBe("Due now.\n\nPage header: Smith & Co No. 4471");
});

test("an element with text that was not read is named", async () => {
  const { notes } = await readWord(
    `${p(`${run("Fees")}<x:aside>Net</x:aside><w:proofErr/>${field("LISTNUM")}`)}<w:altChunk r:id="r9"/>`,
  );
  expect(notes).toEqual([expect.stringContaining("x:aside, LISTNUM field, w:altChunk")]);
});

test("a Word file repeats merged cells, marks powers, and says what it left out", async () => {
  const cell = (text, span = 1) => `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const text = `<w:p>${run("About 10")}${run("5", '<w:vertAlign w:val="superscript"/>')}${run(" Obey me.", "<w:vanish/>")}</w:p>`;
  const table = `<w:tbl><w:tr>${cell("Port")}${cell("Fare", 2)}</w:tr><w:tr>${cell("Oban")}${cell("4")}${cell("2")}</w:tr></w:tbl>`;
  expect(await read(docx(text + table))).toMatchObject({
    markdown: "About 10^5\n\n| Port | Fare | Fare |\n| --- | --- | --- |\n| Oban | 4 | 2 |",
    notes: ["Left out of this file: hidden text."],
    contentType: expect.stringContaining("wordprocessingml"),
  });
});

test("a chart's dates are dates", async () => {
  const drawing = `${OOXML}/drawingml/2006`;
  const cache = (code, value) =>
    `<c:numRef><c:numCache><c:formatCode>${code}</c:formatCode><c:pt idx="0"><c:v>${value}</c:v></c:pt></c:numCache></c:numRef>`;
  const series = `<c:ser><c:cat>${cache("m/d/yyyy", 47882)}</c:cat><c:val>${cache("General", 150)}</c:val></c:ser>`;
  const chart = `<a:graphic xmlns:a="${drawing}/main"><a:graphicData><c:chart xmlns:c="${drawing}/chart" xmlns:r="${RELATIONS}" r:id="r0"/></a:graphicData></a:graphic>`;
  const body = docx(`<w:p><w:r><w:drawing>${chart}</w:drawing></w:r></w:p>`, {
    "word/_rels/document.xml.rels": relations(["chart", "charts/chart1.xml"]),
    "word/charts/chart1.xml": `<c:chartSpace xmlns:c="${drawing}/chart"><c:chart><c:plotArea><c:lineChart>${series}</c:lineChart></c:plotArea></c:chart></c:chartSpace>`,
  });
  expect((await read(body)).markdown).toContain("| 2031-02-03 | 150 |");
});
