/** A stretch of text that is set in one way. Its text is plain: the writer escapes it. A line break is "\n". */
export interface Run {
  text: string;
  bold?: boolean | undefined;
  italic?: boolean | undefined;
  struck?: boolean | undefined;
  code?: boolean | undefined;
  /** Written as it is, as a formula (`$x_1$`) or a footnote's mark (`[^1]`) must be. */
  literal?: boolean | undefined;
  /** The address that it leads to. Neighbouring runs with one address are one link. */
  link?: string | undefined;
  /** Makes the run a picture, which its text describes. The picture's address, or "". */
  image?: string | undefined;
}

/** Plain text, or runs where parts of it are set differently. */
export type RichText = string | Run[];

/** A list item, quotation or definition that blocks stand in. Blocks in the same one share the object. */
export interface Container {
  kind: "item" | "quote" | "definition";
  /** An item's number as shown, such as "3." or "(b)". A bullet has none. */
  label?: string | undefined;
  /** Any value that the items or definitions of one list share. */
  list?: unknown;
  parent?: Container | undefined;
}

/** What the rows of one table share. */
export interface Table {
  width: number;
  /** The `cells` of the row that names the columns, if there is one. */
  header?: RichText[] | undefined;
}

interface Placement {
  parent?: Container | undefined;
  /** The `#fragment`s that point at the block. */
  anchors?: string[] | undefined;
  /** A number above 0 that the blocks of one card or post share. No chunk holds text of two records. */
  record?: number | undefined;
  /** Whether it lies outside the main content. */
  isBoilerplate?: boolean | undefined;
}

/** The unit that every format is read into. One without text is not written. */
export type Block = Placement &
  (
    | { kind: "heading"; level: number; text: RichText }
    /** With `note`, it is the footnote that `[^note]` cites. */
    | { kind: "paragraph"; text: RichText; note?: string | undefined }
    /** A list item of one paragraph, under the last item of a lower `level`. Longer items are containers. */
    | { kind: "item"; text: RichText; level?: number | undefined; label?: string | undefined }
    /** What the next definition defines. Terms of one `list` that follow each other share that definition. */
    | { kind: "term"; text: RichText; list?: unknown }
    | { kind: "code"; text: string; language?: string | undefined }
    | { kind: "row"; cells: RichText[]; table: Table }
    /** Starts a page, which `#page=3` finds. It is a heading of level 2, and deeper sections run on across it. */
    | { kind: "page"; number: number }
  );

/** The blocks of a table whose first row names its columns. */
export function tableRows(rows: RichText[][]): Block[] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const table = { width, header: rows[0] };
  return rows.map((cells) => ({ kind: "row", cells, table }));
}

/** Text without its settings. */
export function plainText(text: RichText): string {
  return typeof text === "string" ? text : text.map((run) => run.text).join("");
}

export const hasText = (text: RichText | undefined = ""): boolean => plainText(text).trim() !== "";

export const runsOf = (text: RichText): Run[] => (typeof text === "string" ? [{ text }] : text);

export function joinTexts(texts: RichText[], separator: string): RichText {
  if (texts.every((text) => typeof text === "string")) return texts.join(separator);
  return texts.flatMap((text, index) => (index > 0 ? [{ text: separator }, ...runsOf(text)] : runsOf(text)));
}

/** The paragraphs of plain text, which blank lines part. */
export function textBlocks(text: string): Block[] {
  return text.split(/\n\s*\n/).flatMap((part): Block[] => (part.trim() ? [{ kind: "paragraph", text: part }] : []));
}

export const MAX_REPEATED_CHARS = 80;

/** Markdown has no merged cells, so one's text comes again in each of its places, unless it is a whole paragraph. */
export const repeatOf = (text: RichText): RichText => (plainText(text).length > MAX_REPEATED_CHARS ? "" : text);
