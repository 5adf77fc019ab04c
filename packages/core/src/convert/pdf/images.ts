import { extractImages } from "unpdf";
import { openPdf } from "./read/open.ts";

// A sheet of A3 at 600 dpi has 70 million.
const MAX_PIXELS = 80_000_000;
const MIN_SIDE = 24;
const MAX_IMAGES = 64;

/** One page's images from top to bottom, as PGM files, which OCR engines read. */
export async function pageImages({ body, page }: { body: Uint8Array; page: number }): Promise<Uint8Array[]> {
  const pdf = await openPdf(body, MAX_PIXELS);
  try {
    const images = (await extractImages(pdf, page)).filter(({ width, height }) => Math.min(width, height) >= MIN_SIDE);
    return images
      .slice(0, MAX_IMAGES)
      .sort((a, b) => b.bounds.y + b.bounds.height - (a.bounds.y + a.bounds.height))
      .map(toGrey);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function toGrey({ data, width, height }: { data: ArrayLike<number>; width: number; height: number }): Uint8Array {
  const header = Buffer.from(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + width * height);
  file.set(header);
  for (let pixel = 0, at = 0; pixel < width * height; pixel++, at += 4) {
    const grey = 0.3 * (data[at] ?? 0) + 0.59 * (data[at + 1] ?? 0) + 0.11 * (data[at + 2] ?? 0);
    // What is transparent shows the paper.
    file[header.length + pixel] = 255 - ((255 - grey) * (data[at + 3] ?? 0)) / 255;
  }
  return file;
}
