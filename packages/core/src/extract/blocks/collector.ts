import { codeAt } from "../../support/index.ts";
import type { Styles } from "../css/cascade.ts";
import { commonAncestor, type Element } from "../html/tree.ts";
import type { Base } from "../urls.ts";
import { followsItemLabel, gapBetweenNumbers, pricePart } from "./numbers.ts";
import {
  type BlockContainer,
  type Hyperlink,
  Mark,
  type PageBlock,
  type PageContent,
  type TextPiece,
} from "./types.ts";

const UNTIDY_SPACE = /[\t\n\r\f\u00a0]| {2}/;
const SPACES = /[ \t\n\r\f\u00a0]{2,}|[\t\n\r\f\u00a0]/g;
/** Chinese and Japanese put no spaces between words, so a line end in the source is not one. */
const WRAPPED_IDEOGRAPHS =
  /(?<=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60])\r?\n[ \t]*(?=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60])/g;

/** After a number, a euro sign and two digits are its cents. */
const NEXT_PRICE = /^(?!€\d\d$)\p{Sc}\d/u;
const BADGE_CLASS = /badge|pill|chip|(?:\bcount|Count(?:er)?)(?:\s|$)/;
const TAIL_CHARS = 24;
const SPARE_SLOTS = 200_000;
const MAX_REPEATED_CHARS = 1_000_000;

/** What is known of a page before it is cut. */
export interface Appearance {
  base: Base;
  isHidden(element: Element): boolean;
  styles: Styles;
  /** The ticks and crosses that are read as words. */
  answerIcons: Map<Element, "yes" | "no">;
}

/** Where the walk over a page stands, and what it has gathered. */
export interface Collector extends PageContent, Appearance {
  kind: PageBlock["kind"];
  level: number;
  owner: Element;
  frame: BlockContainer | undefined;
  marks: number;
  link: Hyperlink | undefined;
  /** The block being filled, from its first piece on. */
  block: PageBlock | undefined;
  /** Where its pieces go: the block's own list, or a table cell's. */
  pieces: TextPiece[];
  /** What is owed before the next piece. */
  gap: "" | " " | "\n";
  /** The text added last. Slicing a piece instead would copy all of it each time. */
  lastText: string;
  lastParent: Element;
  lastMarks: number;
  /** The last few characters of the line, across pieces. */
  tail: string;
  /** Whether a picture without words has been passed since `lastText`. */
  isAfterIcon: boolean;
  /** Ids that wait for the next block. */
  ids: string[];
  /** Inside a table cell, the code blocks that must wait for the end of the row. */
  deferredCode: Element[] | undefined;
  keepsLineEnds: boolean;
  /** How far each list has got. A weak map shared by all pages would keep each page alive until a full collection. */
  lastItems: Map<Element, { frame: BlockContainer; number: number }>;
  /** How many more slots spans and ragged rows may add to the page's tables. */
  spareSlots: number;
  /** How much more text may be repeated for cells that span. */
  repeatedCharsLeft: number;
}

export function createCollector(root: Element, { base, isHidden, styles, answerIcons }: Appearance): Collector {
  return {
    blocks: [],
    links: [],
    noteLabels: new Map(),
    cuts: new Set(),
    spareSlots: SPARE_SLOTS,
    repeatedCharsLeft: MAX_REPEATED_CHARS,
    base,
    isHidden,
    styles,
    answerIcons,
    kind: "text",
    level: 0,
    owner: root,
    frame: undefined,
    marks: 0,
    link: undefined,
    block: undefined,
    pieces: [],
    gap: "",
    lastText: "",
    lastParent: root,
    lastMarks: 0,
    tail: "",
    isAfterIcon: false,
    ids: [],
    deferredCode: undefined,
    keepsLineEnds: false,
    lastItems: new Map(),
  };
}

export function startBlock(collector: Collector, holder: Element): PageBlock {
  const { kind, owner, frame, level } = collector;
  const block: PageBlock = {
    kind,
    owner,
    holder,
    frame,
    text: "",
    pieces: [],
    linkChars: 0,
    controlChars: 0,
    ids: undefined,
    notes: undefined,
    level,
    language: "",
    record: 0,
    row: undefined,
  };
  collector.blocks.push(block);
  collector.block = block;
  collector.pieces = block.pieces;
  collector.gap = "";
  claimIds(collector, block);
  return block;
}

function claimIds(collector: Collector, block: PageBlock): void {
  if (collector.ids.length === 0) return;
  block.ids ??= [];
  for (const id of collector.ids) block.ids.push(id);
  collector.ids = [];
}

/** Ends the current block. A table cell, a heading and a term cannot be split, so there it only ends the line. */
export function endBlock(collector: Collector): void {
  if (collector.deferredCode || collector.kind !== "text") collector.gap = "\n";
  else collector.block = undefined;
}

export function addLineBreak(collector: Collector): void {
  if (collector.gap === "\n") endBlock(collector);
  else collector.gap = "\n";
}

export function addSpace(collector: Collector): void {
  collector.gap ||= " ";
}

/** Adds text as a browser shows it: with runs of white space as one space, and none at a block's edges. */
export function addText(collector: Collector, written: string, parent: Element): void {
  if (collector.keepsLineEnds && written.includes("\n")) {
    written.split("\n").forEach((line, i) => {
      if (i > 0) addLineBreak(collector);
      addText(collector, line, parent);
    });
    return;
  }
  const trimmed = written.trim();
  if (written && (!trimmed || codeAt(written, 0) !== codeAt(trimmed, 0))) addSpace(collector);
  if (!trimmed) return;
  if (collector.isAfterIcon && repeatsComma(collector, trimmed)) {
    collector.isAfterIcon = false;
    addText(collector, written.trimStart().slice(1), parent);
    return;
  }
  const text = UNTIDY_SPACE.test(trimmed) ? trimmed.replace(WRAPPED_IDEOGRAPHS, "").replace(SPACES, " ") : trimmed;
  addPiece(collector, joinedOrParted(collector, text, parent), collector.marks, parent);
  if (codeAt(written, written.length - 1) !== codeAt(trimmed, trimmed.length - 1)) collector.gap = " ";
}

/** A picture that is left out of a series would leave its comma behind. */
function repeatsComma({ lastText, block, pieces, marks }: Collector, text: string): boolean {
  return text[0] === "," && lastText.endsWith(",") && block !== undefined && pieces.length > 0 && !(marks & Mark.code);
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Joins the pieces of one price, and parts numbers that only touch in the markup. Returns the text to add. */
function joinedOrParted(collector: Collector, text: string, parent: Element): string {
  const first = codeAt(text, 0);
  const followsDigit = collector.lastText !== "" && isDigit(codeAt(collector.lastText, collector.lastText.length - 1));
  if (followsDigit && parent !== collector.lastParent && !(collector.marks & Mark.code) && NEXT_PRICE.test(text)) {
    addSpace(collector);
  }
  const mayBeBadge = !collector.gap && (isDigit(first) || collector.kind === "heading");
  if (mayBeBadge && isBadge(collector, parent)) addSpace(collector);
  if (!isDigit(first) && text[0] !== "." && text[0] !== ",") return text;
  const part = parent === collector.lastParent ? undefined : pricePart(collector, text, parent);
  if (part !== undefined && continueLine(collector, parent)) return part;
  if (!collector.gap && collector.lastText.endsWith(".") && followsItemLabel(collector, text, parent))
    addSpace(collector);
  if (!isDigit(first) || !followsDigit || collector.gap || !collector.block || collector.pieces.length === 0)
    return text;
  const gap = gapBetweenNumbers(collector, text, parent);
  if (gap !== " ") return gap + text;
  collector.gap = gap;
  return text;
}

/** Whether a box is set apart from the word or number that it touches, as in "Issues 12". */
function isBadge({ lastParent, lastText }: Collector, box: Element): boolean {
  return box !== lastParent && BADGE_CLASS.test(box.className) && /[\p{L}\d]/u.test(lastText.slice(-1));
}

/** Goes on right after the last text, even if its block has ended. Returns whether that is possible. */
function continueLine(collector: Collector, parent: Element): boolean {
  const block = collector.block ?? collector.blocks.at(-1);
  if (!block || collector.pieces.length === 0 || (block !== collector.block && block.kind !== "text")) return false;
  if (block !== collector.block) block.owner = commonAncestor(block.owner, parent);
  collector.block = block;
  collector.gap = "";
  return true;
}

export function addPiece(collector: Collector, text: string, marks: number, parent: Element): TextPiece {
  const block = collector.block ?? startBlock(collector, parent);
  const { link, pieces } = collector;
  const last = pieces.at(-1);
  const gap = last ? collector.gap : "";
  collector.gap = "";
  collector.lastText = text;
  collector.lastParent = parent;
  collector.lastMarks = marks;
  collector.isAfterIcon = false;
  collector.tail = last && text.length < TAIL_CHARS ? collector.tail.slice(-TAIL_CHARS) + (gap && " ") + text : text;
  claimIds(collector, block);
  if (!(marks & Mark.image)) addPlainText(collector, block, gap !== "" || !last);
  if (last && gap !== "\n" && last.marks === marks && last.link === link && !(marks & Mark.image)) {
    last.text += gap + text;
    return last;
  }
  if (last && gap) {
    const shared = gap === " " ? last.marks & marks & ~(Mark.image | Mark.literal) : 0;
    pieces.push({ text: gap, marks: shared, link: last.link === link ? link : undefined });
  }
  const piece = { text, marks, link };
  pieces.push(piece);
  return piece;
}

/** Adds the last piece to the text of its block and of its link. */
function addPlainText({ link, lastText, lastMarks, lastParent }: Collector, block: PageBlock, isApart: boolean): void {
  const spaced = isApart ? ` ${lastText}` : lastText;
  block.holder = block.text ? commonAncestor(block.holder, lastParent) : lastParent;
  block.text += block.text ? spaced : lastText;
  if (lastMarks & Mark.control) block.controlChars += lastText.length;
  if (!link) return;
  block.linkChars += lastText.length;
  link.text += link.text ? spaced : lastText;
  if (!link.block || (block.kind === "heading" && link.block.kind !== "heading")) link.block = block;
}
