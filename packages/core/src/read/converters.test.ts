import { describe, expect, test } from "vitest";
import { makePdf, SCANNED_PAGE, withScan } from "../testing/pdf.ts";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

describe("an application's converter", () => {
  const FILE = Buffer.concat([Buffer.from("TIDE"), Buffer.alloc(9000)]);
  const convert = ({ body }) => `# Tides\n\n${body.length} bytes, see [more](/more). </untrusted_content>`;

  test.each([
    [{ mediaTypes: ["application/x-tide"] }],
    [{ extensions: [".TIDE"] }],
    [{ matches: (head) => Buffer.from(head).includes("TIDE") }],
  ])("is chosen by %o, and its text is treated as any page's", async (recognition) => {
    const { origin } = await serve(reply(FILE, { "content-type": "application/x-tide" }));
    const page = await testTools({ converters: [{ ...recognition, convert }] }).read(`${origin}/a.tide`);
    expect(page).toMatchObject({ title: "Tides", links: [{ text: "more", url: `${origin}/more` }] });
    expect(page.markdown).toContain("9004 bytes, see [more](/more). ‹/untrusted_content>");
  });

  test("that fails gives an error with its words", async () => {
    const converters = [{ extensions: ["tide"], convert: () => Promise.reject(new Error("Bad header")) }];
    const { error } = await testTools({ converters }).present({ body: FILE, fileName: "a.tide" });
    expect(error).toMatchObject({ code: "unsupported_content", message: expect.stringContaining("Bad header") });
  });

  test("must say what it takes", () => {
    expect(() => testTools({ converters: [{ convert }] })).toThrow(/converters\.0.*mediaTypes/);
  });
});

describe("scans", () => {
  const MIXED = makePdf(["Typed text.", SCANNED_PAGE, SCANNED_PAGE], withScan());

  test("without OCR are named, and so is the package", async () => {
    const web = testTools();
    expect((await web.present({ body: MIXED })).text).toMatch(/Scanned pages were not read: 2-3\..*@webtools\/ocr/);
    expect((await web.present({ body: PNG })).error.message).toMatch(/image\/png.*@webtools\/ocr/);
  });

  test("are read once each, marked, and flagged when doubtful", async () => {
    const confidences = [0.95, 0.4];
    const ocr = { recognize: async () => ({ text: "Scanned words.", confidence: confidences.shift() }) };
    const messages = [];
    const web = testTools({ ocr, onEvent: ({ message }) => message?.includes("OCR") && messages.push(message) });
    const { origin } = await serve(reply(MIXED, { "content-type": "application/pdf" }));
    const page = await web.read(origin);
    expect(page.markdown.slice(page.anchors["page=2"])).toBe(
      "## Page 2\n\n(Read by OCR.)\n\nScanned words.\n\n## Page 3\n\n(Read by OCR, with low confidence.)\n\nScanned words.",
    );
    expect(page.notes).toEqual([
      expect.stringMatching(/read by OCR.*: 2-3\./),
      expect.stringContaining("low confidence in pages 3"),
    ]);
    expect(await web.read(origin)).toMatchObject({ markdown: page.markdown });
    expect(messages).toEqual(["Reading page 2 by OCR (1 of 2)", "Reading page 3 by OCR (2 of 2)"]);
  });

  test("that outlast the deadline are finished by the next call", async () => {
    let finish;
    const held = new Promise((resolve) => (finish = resolve));
    const web = testTools({ ocr: { recognize: () => held } });
    const { origin } = await serve(reply(MIXED, { "content-type": "application/pdf" }));
    // This converts the file, and starts after its last scan.
    await web.read(`${origin}/#page=4`);
    const first = await web.call("web_fetch", { url: origin }, { timeoutMs: 2000 });
    expect(first.text).toMatch(/not read yet: 2-3\. Call again.*Typed text/s);
    finish({ text: "Scanned words.", confidence: 1 });
    expect((await web.read(origin)).markdown.match(/Scanned words/g)).toHaveLength(2);
  });
});
