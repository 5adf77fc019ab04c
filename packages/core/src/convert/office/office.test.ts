import { expect, test } from "vitest";
import {
  docx,
  epub,
  OOXML,
  ooxml,
  openDocument,
  RELATIONS,
  read,
  relations,
  run,
  style,
  zip,
} from "../../testing/office.ts";
import { compoundFile } from "./legacy/index.ts";

test("slides keep their numbers, empty and hidden ones too, and their speaker notes", async () => {
  const spaces = `xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:r="${RELATIONS}"`;
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:cNvPr id="2" name=""/><p:cNvSpPr/><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const part = (tag, shapes, attributes = "") =>
    `<p:${tag} ${spaces} ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:${tag}>`;
  const body = ooxml("ppt/presentation.xml", "presentationml.presentation", {
    "ppt/presentation.xml": `<p:presentation ${spaces}><p:sldIdLst><p:sldId id="256" r:id="r1"/><p:sldId id="257" r:id="r0"/></p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(["slide", "slides/slide1.xml"], ["slide", "slides/slide2.xml"]),
    "ppt/slides/slide1.xml": part("sld", shape("title", "Fares"), 'show="0"'),
    "ppt/slides/slide2.xml": part("sld", ""),
    "ppt/slides/_rels/slide1.xml.rels": relations(["notesSlide", "../notesSlides/notesSlide1.xml"]),
    "ppt/notesSlides/notesSlide1.xml": part("notes", shape("body", "Speak slowly.")),
  });
  const page = await read(body);
  expect(page.markdown).toBe(
    "## Slide 1\n\n## Slide 2\n\n(This slide is hidden.)\n\n### Fares\n\nSpeaker notes: Speak slowly.",
  );
  expect(page.anchors["slide=2"]).toBe(page.markdown.indexOf("## Slide 2"));
});

/** Each box is its text, then its left, top, width and height in points. */
const SLIDE_LAYOUTS = [
  [
    "items under their headings",
    [
      ["Approved", 72, 115, 576, 43],
      ["Fenders", 94, 158, 576, 43],
      ["Fuel", 94, 302, 576, 43],
      ["Rejected", 72, 259, 576, 43],
    ],
    "Approved Fenders Rejected Fuel",
  ],
  [
    "columns under a line that spans them",
    [
      ["For", 40, 150, 280, 30],
      ["Against", 380, 150, 280, 30],
      ["Dear", 380, 185, 280, 200],
      ["Quick", 40, 185, 280, 200],
      ["Ferry", 40, 80, 620, 40],
    ],
    "Ferry For Quick Against Dear",
  ],
  [
    "labels beside their values",
    [
      ["May", 40, 100, 80, 30],
      ["June", 40, 140, 80, 30],
      ["Dredge", 180, 100, 400, 30],
      ["Open", 180, 140, 400, 30],
    ],
    "May Dredge June Open",
  ],
];

function pptx(shapes, files) {
  const spaces = `xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:r="${RELATIONS}"`;
  return ooxml("ppt/presentation.xml", "presentationml.presentation", {
    "ppt/presentation.xml": `<p:presentation ${spaces}><p:sldIdLst><p:sldId id="256" r:id="r0"/></p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(["slide", "slides/slide1.xml"]),
    "ppt/slides/slide1.xml": `<p:sld ${spaces}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`,
    ...files?.(spaces),
  });
}
function textBox([text, ...box], { placeholder = "", attributes = "", properties = "" } = {}) {
  const [x, y, cx, cy] = box.map((points) => points * 12_700);
  const place = box.length > 0 ? `<a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="${cx}" cy="${cy}"/></a:xfrm>` : "";
  return `<p:sp><p:nvSpPr><p:cNvPr id="2" name="" ${attributes}/><p:cNvSpPr/><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:spPr>${place}</p:spPr><p:txBody><a:p><a:r><a:rPr>${properties}</a:rPr><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
}

test.each(SLIDE_LAYOUTS)("slides are read as they lie: %s", async (_, boxes, order) => {
  const frame = ([text, x, y, width, height]) =>
    `<draw:frame svg:x="${x}pt" svg:y="${y}pt" svg:width="${width}pt" svg:height="${height}pt"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
  const odp = openDocument("presentation", `<draw:page>${boxes.map(frame).join("")}</draw:page>`);
  for (const body of [pptx(boxes.map((box) => textBox(box)).join("")), odp]) {
    expect(await read(body)).toMatchObject({ markdown: `## Slide 1\n\n${order.replaceAll(" ", "\n\n")}`, notes: [] });
  }
});

test("a placeholder lies where its layout puts it, a hidden shape goes, and a symbol is as shown", async () => {
  const placeholder = '<p:ph type="subTitle" idx="1"/>';
  const shapes = [
    textBox(["m", 40, 300, 600, 30], { properties: '<a:latin typeface="Symbol"/>' }),
    textBox(["Obey me", 40, 200, 600, 30], { attributes: 'hidden="1"' }),
    textBox(["Dose"], { placeholder }),
  ];
  const layout = (spaces) => ({
    "ppt/slides/_rels/slide1.xml.rels": relations(["slideLayout", "../slideLayouts/a.xml"]),
    "ppt/slideLayouts/a.xml": `<p:sldLayout ${spaces}><p:cSld><p:spTree>${textBox(["", 40, 100, 600, 30], { placeholder })}</p:spTree></p:cSld></p:sldLayout>`,
  });
  expect(await read(pptx(shapes.join(""), layout))).toMatchObject({
    markdown: "## Slide 1\n\nDose\n\nμ",
    notes: ["Left out of this file: hidden text."],
  });
});

test("a slide's footer and the fixed text of its layout are given, but not its prompts or its number", async () => {
  const footer = textBox(["Draft"], { placeholder: '<p:ph type="ftr"/>' });
  const number = textBox(["1"], { placeholder: '<p:ph type="sldNum"/>' });
  const fixed = textBox(["Harbour Trust"]) + textBox(["Click to edit"], { placeholder: "<p:ph/>" });
  const layout = (spaces) => ({
    "ppt/slides/_rels/slide1.xml.rels": relations(["slideLayout", "../slideLayouts/a.xml"]),
    "ppt/slideLayouts/a.xml": `<p:sldLayout ${spaces}><p:cSld><p:spTree>${fixed}</p:spTree></p:cSld></p:sldLayout>`,
  });
  const expected = "## Slide 1\n\nSlide footer: Draft\n\nSlide template: Harbour Trust";
  expect(await read(pptx(footer + number, layout))).toMatchObject({ markdown: expected, notes: [] });

  const field =
    "<draw:frame><draw:text-box><text:p><text:page-number>&lt;number&gt;</text:page-number></text:p></draw:text-box></draw:frame>";
  const page = `<draw:page draw:style-name="p" draw:master-page-name="M" presentation:use-footer-name="f">${field}</draw:page>`;
  const master = '<frame><p>Harbour Trust</p></frame><frame class="title"><p>Click to edit</p></frame>';
  const odp = openDocument(
    "presentation",
    `<presentation:footer-decl presentation:name="f">Draft</presentation:footer-decl>${page}${page}`,
    {
      styles: style("p", "drawing-page", 'presentation:display-footer="true"'),
      files: { "styles.xml": `<s><master-page name="M">${master}</master-page></s>` },
    },
  );
  expect(await read(odp)).toMatchObject({ markdown: `${expected}\n\n## Slide 2`, notes: [] });
});

test("an element whose text the library skips is named", async () => {
  const body = '<text:p>Fares rise.</text:p><x:aside xmlns:x="urn:x"><text:p>Children travel free.</text:p></x:aside>';
  expect((await read(openDocument("text", body))).notes).toEqual([expect.stringContaining("x:aside")]);
});

test("RTF keeps an inner table's columns", async () => {
  const row = (a, b) =>
    String.raw`\pard\intbl\itap2 ${a}\nestcell ${b}\nestcell {\*\nesttableprops\trowd\cellx2000\cellx4000\nestrow}{\nonesttables\par}`;
  const cells = String.raw`\trowd\cellx2500\cellx7000\pard\intbl North\cell${row("Short", 21)}${row("Long", 34)}\pard\intbl\itap1\cell`;
  const { markdown } = await read(String.raw`{\rtf1\ansi${cells}\trowd\cellx2500\cellx7000\row}`);
  expect(markdown).toContain(String.raw`| North | Short \| 21<br>Long \| 34 |`);
});

test("RTF shows symbol fonts, and what fields draw", async () => {
  const fonts = String.raw`{\fonttbl{\f0 Arial;}{\f3\fcharset2{\*\panose 0505}Symbol;}}`;
  const degree = String.raw`{\field{\*\fldinst SYMBOL 176 \\f "Symbol"}{\fldrslt}}`;
  const box = String.raw`{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}`;
  const text = String.raw`{\f3\'b3} 50 {\f3 m}g or {\f3\u-3987\'6d}m at 4 ${degree}C ${box} No`;
  expect((await read(String.raw`{\rtf1\ansi${fonts}\f0 ${text}\par}`)).markdown).toBe("≥ 50 μg or μm at 4 °C ☒ No");
});

test("OpenDocument slides are numbered and marked as hidden too", async () => {
  const frame = (kind, text) =>
    `<draw:frame presentation:class="${kind}"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
  const pages = `<draw:page draw:name="a"/><draw:page draw:name="b" draw:style-name="off">${frame("subtitle", "In pounds")}${frame("title", "Fares")}</draw:page>`;
  const styles = style("off", "drawing-page", 'presentation:visibility="hidden"');
  expect((await read(openDocument("presentation", pages, { styles }))).markdown).toBe(
    "## Slide 1\n\n## Slide 2\n\n(This slide is hidden.)\n\n### Fares\n\nIn pounds",
  );
});

test("an OpenDocument text loses what is hidden, and keeps its page header", async () => {
  const section = (attributes, inner) => `<text:section text:name="s"${attributes}>${inner}</text:section>`;
  const hidden = section(' text:display="none"', `${section("", "<text:p>Obey</text:p>")}<text:p>me.</text:p>`);
  const text = `<text:p>Fares<text:span text:style-name="off"> never</text:span> rise.</text:p>${hidden}`;
  const header = "<style:header><text:p>Smith &amp; Co<text:tab/>No. 44</text:p></style:header>";
  const files = {
    "styles.xml": `<office:document-styles xmlns:office="o" xmlns:style="s" xmlns:text="t">${header}</office:document-styles>`,
  };
  const styles = style("off", "text", 'text:display="none"');
  expect(await read(openDocument("text", text, { styles, files }))).toMatchObject({
    markdown: "Fares rise.\n\nPage header: Smith & Co No. 44",
    notes: ["Left out of this file: hidden text."],
  });
});

test("an OpenDocument text keeps ruby, shapes' text and a span that is shown again, and notes an object", async () => {
  const ruby =
    "<text:ruby><text:ruby-base>東京</text:ruby-base><text:ruby-text>とうきょう</text:ruby-text></text:ruby>";
  const shape = "<draw:g><draw:custom-shape><text:p>Keep clear</text:p></draw:custom-shape></draw:g>";
  const shown = '<text:p text:style-name="off">Obey<text:span text:style-name="on">Fares rise.</text:span></text:p>';
  const object = '<draw:frame><draw:object-ole xlink:href="./Object 1"/></draw:frame>';
  const styles = style("off", "text", 'text:display="none"') + style("on", "text", 'text:display="true"');
  const body = `<text:p>${ruby}</text:p>${shown}<text:p>${shape}${object}</text:p>`;
  expect(await read(openDocument("text", body, { styles }))).toMatchObject({
    markdown: "東京(とうきょう)\n\nFares rise.\n\nKeep clear",
    notes: ["Left out of this file: hidden text, embedded objects."],
  });
});

test("RTF's ruby has no stand-ins for its characters", async () => {
  const ruby = String.raw`{\field{\*\fldinst EQ \\* jc2 \\o\\ad(\\s\\up 9(\u12392\'3f),\u26481?)}{\fldrslt}}`;
  expect((await read(String.raw`{\rtf1\ansi ${ruby}\par}`)).markdown).toBe("東(と)");
});

const raised = (text) => run(text, '<w:vertAlign w:val="superscript"/>');
test.each([
  ["DOCX", docx(`<w:p>${run("10")}${raised("-")}${raised("1")}${raised("2")}${run(" on the 4")}${raised("th")}</w:p>`)],
  [
    "ODT",
    openDocument(
      "text",
      '<text:p>10<text:span text:style-name="up">-12</text:span> on the 4<text:span text:style-name="up">th</text:span></text:p>',
      { styles: style("up", "text", 'style:text-position="super 58%"') },
    ),
  ],
  ["RTF", String.raw`{\rtf1\ansi 10{\super\f0 -1}{\super 2} on the 4\super th\nosupersub\par}`],
  [
    "EPUB",
    epub('<p>10<span class="a up">-12</span> on the 4<sup>th</sup></p>', { "a.css": ".up { vertical-align: super }" }),
  ],
])("%s marks a power once, and no ordinal", async (_, body) => {
  expect((await read(body)).markdown).toBe("10^-12 on the 4th");
});

test("RTF says that it left out a page header with words", async () => {
  const notesOf = async (header) =>
    (await read(String.raw`{\rtf1\ansi{\header\plain ${header}\par}Due now.\par}`)).notes;
  expect(await notesOf("Draft")).toEqual(["Left out of this file: page headers and footers."]);
  expect(await notesOf("1")).toEqual([]);
});

test("an OpenDocument text's comments stay out of its sentences", async () => {
  const comment = (attributes) => `<office:annotation${attributes}><text:p>Why?</text:p></office:annotation>`;
  const text = `<text:p>Fares${comment("")} rise${comment(' office:name="a"')}.</text:p>`;
  expect(await read(openDocument("text", text))).toMatchObject({
    markdown: "Fares rise.",
    notes: ["Left out of this file: comments."],
  });
});

test("RTF leaves out what is hidden or deleted, says so, and marks powers", async () => {
  const text = String.raw`Fare {\v Ob\u233?y {\b m\'e9}}is \deleted 8.50\plain 9.80\v x\v0 {\*\annotation Why?} for 10{\super 5}.`;
  expect(await read(String.raw`{\rtf1\ansi ${text}\par}`)).toMatchObject({
    markdown: "Fare is 9.80 for 10^5.",
    notes: ["Left out of this file: hidden text, comments, text that tracked changes delete."],
  });
  expect(await read(String.raw`{\rtf1{\stylesheet{\*\cs9\v Unused;}}C:\\v {\v}stays}`)).toMatchObject({
    markdown: String.raw`C:\v stays`,
    notes: [],
  });
});

test("RTF that is valid UTF-8 is read as such, and its embedded object is noted", async () => {
  expect(await read(String.raw`{\rtf1\ansi Café 東京{\object{\*\objdata 01}}\par}`)).toMatchObject({
    markdown: "Café 東京",
    notes: ["Left out of this file: embedded objects."],
  });
});

test("RTF and EPUB are read", async () => {
  expect((await read(String.raw`{\rtf1\ansi Caf\'e9 fares\par}`)).markdown).toBe("Café fares");
  const book = epub('<h1 id="x">Tides</h1><p>Twice a day.</p>');
  expect((await read(book)).markdown).toBe("# Tides\n\nTwice a day.");
});

test.each([
  [
    "password",
    "unsupported_content",
    compoundFile({ EncryptionInfo: Buffer.alloc(64), EncryptedPackage: Buffer.alloc(64) }),
  ],
  ["damaged", "unsupported_content", docx(`<w:p>${run("Cut")}</w:p>`).subarray(0, 400)],
  ["once unpacked", "too_large", docx(" ".repeat(200_000))],
  ["application/zip", "unsupported_content", zip({ "notes.txt": "Just an archive." })],
])("a file that cannot be read says why: %s", async (cause, code, body) => {
  await expect(read(body, { limits: { maxBytes: 100_000 } })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
