/** A run of text as PDF.js gives it. `transform` ends with its position. */
export interface TextRun {
  str: string;
  transform: number[];
  width: number;
  height: number;
}

interface PdfLine {
  text: string;
  y: number;
  size: number;
}

/** One page's runs as paragraphs and headings, in the order in which the file draws them. */
export function layOutPage(runs: TextRun[]): string {
  const lines = joinRuns(runs);
  const bodySize = usualSize(lines);
  const spacing = usualSpacing(lines, bodySize);
  const blocks: PdfLine[][] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const drop = previous ? previous.y - line.y : 0;
    const continues =
      previous && drop > 0 && drop < (spacing * 1.25 * line.size) / bodySize && Math.abs(previous.size - line.size) < 1;
    if (continues) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  });
  return blocks.map((block) => writeBlock(block, bodySize)).join("\n\n");
}

function joinRuns(runs: TextRun[]): PdfLine[] {
  const lines: PdfLine[] = [];
  let end = 0;
  for (const { str, transform, width, height } of runs) {
    if (str.trim() === "") continue;
    const [a = 1, b = 0, , , pageX = 0, pageY = 0] = transform;
    // Measured along the text's own direction, so that rotated pages read as upright ones do.
    const scale = Math.hypot(a, b) || 1;
    const x = (pageX * a + pageY * b) / scale;
    const y = (pageY * a - pageX * b) / scale;
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) < Math.max(line.size, height) * 0.6) {
      const gap = (x - end) / (line.size || 1);
      line.text += `${gap > 1.5 ? " | " : gap > 0.1 || gap < -1 ? " " : ""}${str}`;
      if (str.length > line.text.length / 2) Object.assign(line, { y, size: height });
    } else lines.push({ text: str, y, size: height });
    end = x + width;
  }
  return lines;
}

function writeBlock(block: PdfLine[], bodySize: number): string {
  const widest = block.reduce((most, { text }) => Math.max(most, text.length), 0);
  let text = "";
  block.forEach((line, index) => {
    const previous = block[index - 1]?.text.trimEnd();
    const current = line.text.trim();
    if (previous === undefined) text = current;
    else if (/\p{Ll}{2}[-\u00ad]$/u.test(previous) && /^\p{Ll}/u.test(current)) text = text.slice(0, -1) + current;
    else text += separator(previous, current, widest) + current;
  });
  const isHeading = (block[0]?.size ?? 0) > bodySize * 1.15 && text.length < 150;
  return isHeading ? `### ${text.replaceAll("\n", " ").replaceAll(" | ", " ")}` : text.replace(/^#/gm, "\\#");
}

/** Lines that were only wrapped are joined. Rows, list items and lines that end early keep their break. */
function separator(previous: string, current: string, widest: number): string {
  const isDeliberate =
    previous.length < widest * 0.6 || current.includes(" | ") || /^(?:[•◦▪–*-]|\d{1,3}[.)])\s/.test(current);
  if (isDeliberate) return "\n";
  return /[\u3000-\u9fff\uff00-\uffef]$/.test(previous) ? "" : " ";
}

function usualSize(lines: PdfLine[]): number {
  const chars = new Map<number, number>();
  for (const { size, text } of lines) chars.set(size, (chars.get(size) ?? 0) + text.length);
  return [...chars].sort((a, b) => b[1] - a[1])[0]?.[0] || 1;
}

function usualSpacing(lines: PdfLine[], bodySize: number): number {
  const drops = lines
    .map((line, index) => (lines[index - 1]?.y ?? line.y) - line.y)
    .filter((drop) => drop > bodySize * 0.8 && drop < bodySize * 2.5);
  return drops.sort((a, b) => a - b)[Math.floor(drops.length / 3)] ?? bodySize * 1.2;
}
