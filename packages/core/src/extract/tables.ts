import type { DataTable } from "../content/index.ts";
import { cellText } from "../document/index.ts";
import { cleanText } from "../support/index.ts";
import { Mark, type PageBlock, type PageTable, type TextPiece } from "./blocks/types.ts";
import { attribute, type Element, isElement, squeeze, textOf } from "./html/tree.ts";

/** The data tables among a page's blocks. */
export function tablesOf(blocks: PageBlock[]): DataTable[] {
  const tables = new Map<PageTable, DataTable>();
  for (const block of blocks) {
    if (!block.row) continue;
    const { table, cells } = block.row;
    const data = tables.get(table) ?? emptyTable(table);
    tables.set(table, data);
    const texts = table.columns.map((column) => cellValue(cells[column] ?? []));
    if (block === table.header) data.columns = texts.map(squeeze);
    else data.rows.push(texts);
  }
  return [...tables.values()];
}

function emptyTable({ element, columns }: PageTable): DataTable {
  const figure = element.parent?.tag === "figure" ? element.parent : undefined;
  const title = childNamed(element, "caption") ?? (figure && childNamed(figure, "figcaption"));
  const caption = cleanText(squeeze(title ? textOf(title) : (attribute(element, "aria-label") ?? "")));
  return { ...(caption && { caption }), columns: columns.map(() => ""), rows: [] };
}

function childNamed(parent: Element, tag: string): Element | undefined {
  return parent.children.find((node): node is Element => isElement(node) && node.tag === tag);
}

export function cellValue(pieces: TextPiece[]): string {
  return cellText(
    pieces.map(({ text, marks }) => ({
      text,
      struck: (marks & Mark.struck) > 0,
      image: marks & Mark.image ? "" : undefined,
    })),
  );
}
