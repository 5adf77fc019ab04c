type Run = (string | number)[];

/** A small real PDF. Each page is a list of `[text, x, y, size]`, or a string for one line. */
export function makePdf(pages: (string | Run[])[], { title = "", locked = false } = {}): Buffer {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${6 + index * 2} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    title ? `<< /Title (${title}) /CreationDate (D:20240131120000Z) >>` : "<< >>",
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O <${"ab".repeat(32)}> /U <${"cd".repeat(32)}> >>`,
  ];
  for (const page of pages) {
    const runs = typeof page === "string" ? [[page, 72, 720, 11]] : page;
    const stream = runs.map(([text, x, y, size]) => `BT /F1 ${size} Tf ${x} ${y} Td (${text}) Tj ET`).join("\n");
    objects.push(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> /Contents ${objects.length + 2} 0 R >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    );
  }
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const encryption = locked ? `/Encrypt 5 0 R /ID [<${"01".repeat(16)}> <${"01".repeat(16)}>]` : "";
  const trailer = `<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R ${encryption} >>`;
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  return Buffer.from(`${file}${table}trailer\n${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}
