import type { DataTable } from "../extract/index.ts";

const FENCE = /^ {0,3}(`{3,200}|~{3,200})/;
const HEADING = /^#{1,6} /;
const RULE_CELL = /^:?-+:?$/;
const LINK = /!?\[([^[\]]{0,500})\]\([^()\s]{0,2000}\)/g;
const WRAPPED = /^(\*\*|`)([^*`]+)\1$/;
const ESCAPE = /\\([\\*_`~[\]()<#])/g;

/**
 * The pipe tables in Markdown. A heading right above a table is its caption, as a sheet's name is. `isLiteral` says
 * that the cells were copied from a spreadsheet, so that nothing in them is formatting.
 */
export function tablesInMarkdown(markdown: string, isLiteral: boolean): DataTable[] {
  const tables: DataTable[] = [];
  const lines = markdown.split("\n");
  const read = (line: string): string[] => splitRow(line).map(isLiteral ? literalCell : plainCell);
  let fence = "";
  let caption = "";
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i] as string;
    const opening = FENCE.exec(line)?.[1];
    if (opening?.startsWith(fence)) fence = fence ? "" : opening;
    if (fence || !startsTable(line, lines[i + 1])) {
      if (line.trim()) caption = !fence && HEADING.test(line) ? plainCell(line.replace(HEADING, "")) : "";
      continue;
    }
    const table: DataTable = { ...(caption && { caption }), columns: read(line), rows: [] };
    for (i++; lines[i + 1]?.includes("|"); i++) table.rows.push(read(lines[i + 1] as string));
    tables.push(table);
    caption = "";
  }
  return tables;
}

function startsTable(line: string, next: string | undefined): boolean {
  if (!line.includes("|") || !next?.includes("|") || !next.includes("-")) return false;
  return splitRow(next).every((cell) => RULE_CELL.test(cell));
}

function splitRow(line: string): string[] {
  const cells = line.trim().split(/(?<!\\)\|/);
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.trim());
}

function literalCell(cell: string): string {
  return cell.replaceAll("\\|", "|").replaceAll("<br>", "\n");
}

function plainCell(cell: string): string {
  return literalCell(cell).replace(LINK, "$1").replace(WRAPPED, "$2").replace(ESCAPE, "$1");
}
