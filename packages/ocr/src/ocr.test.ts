import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { makePdf, SCANNED_PAGE, withScan } from "../../core/src/testing/pdf.ts";
import { testTools } from "../../core/src/testing/toolkit.ts";
import { createOcr } from "./index.ts";
import { turned } from "./turn.ts";

const PNG = readFileSync(new URL("fixtures/notice.png", import.meta.url));
const ocr = createOcr();
afterAll(() => ocr.close());

const present = (body, engine = ocr) => testTools({ ocr: engine, limits: { timeoutMs: 120_000 } }).present({ body });

test("an image is read, and marked as OCR", async () => {
  expect((await present(PNG)).text).toMatch(/\(Read by OCR\.\).*every forty minutes.*costs 12\.50/s);
});

test("a PDF's scanned page is read in its place", async () => {
  // A PDF can hold a PNG's compressed rows as they are.
  const start = PNG.indexOf("IDAT") + 4;
  const rows = PNG.toString("latin1", start, start + PNG.readUInt32BE(start - 8));
  const filter = "/Filter /FlateDecode /DecodeParms << /Predictor 15 /Columns 900 /BitsPerComponent 1 >>";
  const { text } = await present(makePdf(["Typed text.", SCANNED_PAGE], withScan(900, 220, filter, rows)));
  expect(text).toMatch(/Typed text\.\n\n## Page 2\n\n\(Read by OCR\.\)\n\nThe ferry leaves/);
});

test("every page of a TIFF is read", async () => {
  // The notice's first line and its rest, packed as a fax is.
  const { text } = await present(readFileSync(new URL("fixtures/fax.tif", import.meta.url)));
  expect(text).toMatch(/## Page 1\n.*every forty minutes.*## Page 2\n.*costs 12\.50/s);
});

test("a page is turned whole", () => {
  expect(turned(Buffer.from("P5\n3 2\n255\nabcdef")).toString()).toBe("P5\n2 3\n255\ndaebfc");
});

test("a cancelled recognition ends, and an image that is cut short or huge is refused", async () => {
  const controller = new AbortController();
  const reading = ocr.recognize(PNG, { signal: controller.signal });
  setImmediate(() => controller.abort());
  await expect(reading).rejects.toMatchObject({ name: "AbortError" });
  expect((await present(PNG.subarray(0, 60))).error).toMatchObject({ code: "unsupported_content" });
  const huge = Buffer.from(PNG);
  huge.writeUInt32BE(1_000_000, 16);
  expect((await present(huge)).error).toMatchObject({ code: "too_large" });
});

test("a language that is not installed names its package", async () => {
  expect((await present(PNG, createOcr({ language: "deu" }))).text).toContain("@tesseract.js-data/deu");
});
