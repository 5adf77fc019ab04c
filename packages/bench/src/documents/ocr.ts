import { createCanvas } from "@napi-rs/canvas";
import { createOcr } from "@webtools/ocr";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { round } from "../figures.ts";
import { inBoth, samplesOf, words } from "./pdf.ts";
import { webtools } from "./readers.ts";

const DPI = 200;
const PAGE = 2;
const EVERY_NTH_PAPER = 4;

/** Rasterises pages of papers, and looks in the OCR's text for the words that each page's own text has. */
export async function benchOcr(): Promise<void> {
  const ocr = createOcr();
  const read = webtools(undefined, { ocr });
  const samples = samplesOf("papers").filter((_, index) => index % EVERY_NTH_PAPER === 0);
  let [wanted, found, cpuMs] = [0, 0, 0];
  for (const { body } of samples) {
    const { image, text } = await rasterise(body);
    const start = process.cpuUsage();
    const output = await read(image);
    cpuMs += process.cpuUsage(start).user / 1000;
    // PDF.js's text also has what is clipped away, which no picture shows. Our own leaves that out.
    const ownText = (await read(body)).split(/^## Page \d+$/m)[PAGE] ?? "";
    const shown = inBoth(words(text), words(ownText));
    wanted += shown.length;
    found += inBoth(shown, words(output)).length;
  }
  await ocr.close();
  const seconds = round(cpuMs / 1000 / samples.length, 1);
  console.log(
    `OCR: ${round((100 * found) / wanted, 1)}% of ${wanted} words on ${samples.length} pages at ${DPI} dpi, ${seconds} s of CPU a page`,
  );
}

async function rasterise(body: Buffer): Promise<{ image: Buffer; text: string }> {
  const standardFontDataUrl = new URL("../../standard_fonts/", import.meta.resolve("pdfjs-dist/legacy/build/pdf.mjs"))
    .pathname;
  const task = getDocument({ data: new Uint8Array(body), verbosity: 0, standardFontDataUrl });
  const page = await (await task.promise).getPage(PAGE);
  const viewport = page.getViewport({ scale: DPI / 72 });
  const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas: canvas as never, viewport }).promise;
  const { items } = await page.getTextContent();
  await task.destroy();
  const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
  return { image: await canvas.encode("png"), text };
}
