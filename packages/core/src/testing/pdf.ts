type Run = (string | number)[];

interface PdfOptions {
  title?: string;
  locked?: boolean;
  /** Further entries for the catalog, for each page, and for each page's fonts, images and other resources. */
  catalog?: string;
  page?: string;
  fonts?: string;
  images?: string;
  resources?: string;
  /** Further objects. `@0` in any entry refers to the first of them. */
  objects?: string[];
}

/**
 * A small real PDF. Each page is a string for one line, or a list of `[text, x, y, size, font]` and of operators as
 * they stand in the file. F1 is Helvetica, F2 its bold face and F3 Courier.
 */
export function makePdf(pages: (string | (Run | string)[])[], options: PdfOptions = {}): Buffer {
  const { title = "", locked = false, catalog = "", page: pageEntries = "", fonts = "", images = "" } = options;
  const standard = (name: string): string =>
    `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
  const resources = `<< /Font << /F1 3 0 R /F2 ${standard("Helvetica-Bold")} /F3 ${standard("Courier")} ${fonts} >> /XObject << ${images} >> ${options.resources ?? ""} >>`;
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${6 + index * 2} 0 R`).join(" ")}] >>`,
    standard("Helvetica"),
    title ? `<< /Title (${title}) /CreationDate (D:20240131120000Z) >>` : "<< >>",
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O <${"ab".repeat(32)}> /U <${"cd".repeat(32)}> >>`,
  ];
  for (const page of pages) {
    const runs = typeof page === "string" ? [[page, 72, 720, 11]] : page;
    const stream = runs.map((run) => (typeof run === "string" ? run : showText(run))).join("\n");
    objects.push(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${resources} ${pageEntries} /Contents ${objects.length + 2} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    );
  }
  const firstExtra = objects.length + 1;
  objects.push(...(options.objects ?? []));
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    const [head = "", ...stream] = object.split("\nstream\n");
    const linked = head.replace(/@(\d+)/g, (_, number) => `${firstExtra + Number(number)} 0 R`);
    file += `${index + 1} 0 obj\n${[linked, ...stream].join("\nstream\n")}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const encryption = locked ? `/Encrypt 5 0 R /ID [<${"01".repeat(16)}> <${"01".repeat(16)}>]` : "";
  const trailer = `<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R ${encryption} >>`;
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  return Buffer.from(`${file}${table}trailer\n${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}

function showText([text, x, y, size = 11, font = "F1"]: Run): string {
  return `BT /${font} ${size} Tf ${x} ${y} Td (${text}) Tj ET`;
}

export function streamObject(entries: string, data: string): string {
  return `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
}

export const SCANNED_PAGE = ["q 612 0 0 792 0 0 cm /Scan Do Q"];

/** The options that give `SCANNED_PAGE` its image: rows of one bit a pixel, by default a blank. */
export function withScan(width = 64, height = 64, filter = "", data = "\xff".repeat(512)): PdfOptions {
  const entries = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 1`;
  return { images: "/Scan @0", objects: [streamObject(`${entries} ${filter}`, data)] };
}
