import { isNotable } from "../css/properties.ts";
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, closest, type Element, isElement, type Node, shortText, squeeze } from "../html/tree.ts";
import { fragmentOnPage } from "../urls.ts";
import { codeOf, isCodeBlock, languageOf } from "./code.ts";
import {
  type Appearance,
  addLineBreak,
  addPiece,
  addSpace,
  addText,
  type Collector,
  createCollector,
  endBlock,
  startBlock,
} from "./collector.ts";
import { divGridOf } from "./div-grid.ts";
import { addEmbed, isEmbed } from "./embeds.ts";
import { readOnlyBox, readOnlyValue } from "./fields.ts";
import { frameOf } from "./frames.ts";
import { type CellGrid, gridOf, isTable } from "./grid.ts";
import { isIcon, isIconWord, trendOf } from "./icons.ts";
import {
  addDrawing,
  addImage,
  addNoteReference,
  addScript,
  areSeparateItems,
  isPageTool,
  scriptTagOf,
} from "./inline.ts";
import { type Formula, formulaOf } from "./math.ts";
import { spokenPrice } from "./numbers.ts";
import { isPricedChoice } from "./prices.ts";
import { addRows } from "./rows.ts";
import { shownText } from "./shown.ts";
import { ratingOf } from "./stars.ts";
import { isStruck } from "./struck.ts";
import { Mark, type PageContent } from "./types.ts";

const MARKS = new Map<string, number>([
  ...["b", "strong"].map((tag) => [tag, Mark.bold] as const),
  ...["i", "em"].map((tag) => [tag, Mark.italic] as const),
  ...["s", "del", "strike"].map((tag) => [tag, Mark.struck] as const),
  ...["code", "kbd", "samp", "tt"].map((tag) => [tag, Mark.code] as const),
  ...["button", "label"].map((tag) => [tag, Mark.control] as const),
]);
const BLOCK_DISPLAY = /^(?:block|flex|grid|list-item)/;
const hasButtonClass = classTest(/(?:^|\s)(?:btn|button)(?:\s|$)/);
const hasBlockClass = classTest(/(?:^|\s)(?:d-)?block(?:\s|$)/);
const hasLineEndsClass = classTest(/white-?space-(?:pre-wrap|pre-line|pre\b|break-spaces)/i);

/** Cuts everything that can be read under `roots` into blocks. */
export function cutIntoBlocks(roots: Element[], appearance: Appearance): PageContent {
  const [first] = roots;
  if (!first) return { blocks: [], links: [], noteLabels: new Map(), cuts: new Set(), isHidden: appearance.isHidden };
  const collector = createCollector(first, appearance);
  for (const root of roots) {
    collector.owner = root;
    visit(collector, root, 0);
    endBlock(collector);
  }
  const { blocks, links, noteLabels, cuts, isHidden } = collector;
  return { blocks, links, noteLabels, cuts, isHidden };
}

function visitChildren(collector: Collector, parent: Element, children: Node[] = parent.children): void {
  const mayShowOther = children.length <= 1 && children === parent.children && parent.attributes.length > 0;
  const shown = mayShowOther ? shownText(parent, collector.styles) : undefined;
  if (shown !== undefined) {
    addText(collector, shown, parent);
    return;
  }
  let previous: Node | undefined;
  for (let position = 0; position < children.length; position++) {
    const child = children[position] as Node;
    if (typeof child === "string") addText(collector, child, parent);
    else {
      if (isElement(previous) && !(child.traits & Trait.block) && areSeparateItems(collector, previous, child))
        addSpace(collector);
      visit(collector, child, position);
    }
    previous = child;
  }
}

function visit(collector: Collector, element: Element, position: number): void {
  const answer = collector.answerIcons.size > 0 ? collector.answerIcons.get(element) : undefined;
  const isPicture = isIcon(element);
  const iconText = answer ? `(${answer})` : isPicture && trendOf(element);
  collector.isAfterIcon ||= isPicture;
  if (iconText) addIconText(collector, iconText, element);
  else if (element.tag === "svg") addDrawing(collector, element);
  else if (isEmbed(element)) addEmbed(collector, element);
  else if (element.traits & Trait.field && element.tag !== "button") addField(collector, element);
  else if (!(element.traits & Trait.silent) || element.tag === "script") visitReadable(collector, element, position);
}

function visitReadable(collector: Collector, element: Element, position: number): void {
  if (element.tag !== "script" && collector.isHidden(element)) return;
  const formula = formulaOf(element, position);
  if (formula) addFormula(collector, formula, element);
  if (formula || element.tag === "script") return;
  if (element.id) collector.ids.push(element.id);
  if (isPageTool(collector, element)) return;
  const { marks } = collector;
  if (isStruck(element, collector.styles)) collector.marks |= Mark.struck;
  const price = spokenPrice(element, position);
  const rating = ratingOf(element);
  if (price) addText(collector, price, element);
  else if (rating) addText(collector, ` ${rating} `, element);
  else if (isCodeBlock(element)) addCode(collector, element);
  else if (element.traits & Trait.block || isShownAsBlock(collector, element) || isPricedChoice(element))
    visitBlock(collector, element);
  else visitInline(collector, element, position);
  collector.marks = marks;
}

function addIconText(collector: Collector, text: string, icon: Element): void {
  // An icon font's word is hidden from the text, but its picture is not.
  if (!isIconWord(icon) && collector.isHidden(icon)) return;
  addSpace(collector);
  addPiece(collector, text, 0, icon);
  addSpace(collector);
}

function isShownAsBlock({ styles }: Collector, element: Element): boolean {
  if (element.attributes.length === 0 || element.tag === "img") return false;
  return hasBlockClass(element) || BLOCK_DISPLAY.test(styles.inlineOf(element).display ?? "");
}

function visitBlock(collector: Collector, element: Element): void {
  const { kind, level, owner, frame, marks, keepsLineEnds } = collector;
  // An unclosed heading must not take the paragraphs after it along.
  const leavesHeading = kind !== "text" && collector.block !== undefined && /^(?:p|ul|ol|dl|table)$/.test(element.tag);
  if (leavesHeading) Object.assign(collector, { kind: "text", level: 0 });
  endBlock(collector);
  const isInCell = collector.deferredCode !== undefined;
  if (!isInCell && collector.kind === "text") {
    collector.owner = element;
    collector.level = headingLevel(element);
    if (collector.level > 0) collector.kind = "heading";
    else if (element.tag === "dt") collector.kind = "term";
    else collector.frame = frameOf(collector, element, frame);
    if (element.tag === "summary") collector.marks |= Mark.bold;
  } else if (isInCell && (element.tag === "td" || element.tag === "th")) partInnerCells(collector, element);
  const startsLine = collector.kind !== kind;
  collector.keepsLineEnds ||= (element.traits & Trait.preformatted) > 0 || keepsItsLineEnds(collector, element);

  const grid = collector.kind === "text" && !isInCell ? findGrid(collector, element) : undefined;
  if (grid) {
    visitChildren(collector, element, grid.strays);
    endBlock(collector);
    addRows(collector, element, grid, { children: visitChildren, code: addCode });
  } else visitChildren(collector, element);

  if (startsLine) collector.block = undefined;
  else endBlock(collector);
  if (!leavesHeading) {
    collector.kind = kind;
    collector.level = level;
  }
  collector.owner = owner;
  collector.frame = frame;
  collector.marks = marks;
  collector.keepsLineEnds = keepsLineEnds;
}

/** A table inside a cell gives a line for each row, with semicolons between its cells. */
function partInnerCells(collector: Collector, cell: Element): void {
  const followsCell = collector.pieces.length > 0 && closest(collector.lastParent, (box) => box === cell.parent);
  if (!followsCell) return;
  collector.gap = "";
  if (!/[:;,]$/.test(collector.lastText) && /\S/.test(shortText(cell, 20) ?? "long"))
    addPiece(collector, ";", 0, collector.lastParent);
  collector.gap = " ";
}

function findGrid(collector: Collector, element: Element): CellGrid | undefined {
  if (isTable(element)) return gridOf(collector, element);
  return element.traits & Trait.tablePart ? undefined : divGridOf(collector, element);
}

function keepsItsLineEnds({ styles }: Collector, element: Element): boolean {
  if (element.attributes.length === 0 || element.contents & Trait.block) return false;
  return hasLineEndsClass(element) || isNotable("white-space", styles.of(element)["white-space"]);
}

function headingLevel(element: Element): number {
  if (element.traits & Trait.heading) return Number(element.tag[1]);
  if (attribute(element, "role") !== "heading") return 0;
  return Math.min(6, Math.max(1, Number.parseInt(attribute(element, "aria-level") ?? "", 10) || 2));
}

function visitInline(collector: Collector, element: Element, position: number): void {
  const { link } = collector;
  const script = scriptTagOf(collector, element);
  if (script && (addNoteReference(collector, element) || addScript(collector, element, script, position))) return;
  switch (element.tag) {
    case "br":
      addLineBreak(collector);
      return;
    case "img":
      addImage(collector, element);
      return;
    case "a":
      if (addNoteReference(collector, element)) return;
      startLink(collector, element);
      break;
    case "q":
      addText(collector, "“", element);
      visitChildren(collector, element);
      addText(collector, "”", element);
      return;
    case "rt":
      // A reading set above a word would split the sentence if it were written in line.
      return;
  }
  const mark = MARKS.get(element.tag) ?? (isDrawnAsButton(element) ? Mark.control : 0);
  const isControl = mark === Mark.control;
  if (!isControl || !unfoldsAnswer(element)) collector.marks |= mark;
  if (isControl) addSpace(collector);
  visitChildren(collector, element);
  if (isControl && element.parent?.tag !== "p") addSpace(collector);
  collector.link = link;
}

/** A button that is switched off is often a plain box with a button's looks. */
const isDrawnAsButton = (element: Element): boolean =>
  hasButtonClass(element) && (element.tag === "span" || (element.tag === "a" && !attribute(element, "href")));

/** Such a control holds the question, which is content. */
function unfoldsAnswer(control: Element): boolean {
  return attribute(control, "aria-expanded") !== undefined && !attribute(control, "aria-haspopup");
}

function startLink(collector: Collector, element: Element): void {
  const name = attribute(element, "name");
  if (name) collector.ids.push(name);
  const href = attribute(element, "href");
  if (href === undefined) return;
  collector.link = { href, fragment: fragmentOnPage(href, collector.base), element, text: "", block: undefined };
  collector.links.push(collector.link);
}

/** A read-only box or value says something; other fields just keep the words around them apart. */
function addField(collector: Collector, field: Element): void {
  addSpace(collector);
  const box = readOnlyBox(field);
  if (box && !collector.isHidden(field)) {
    addPiece(collector, box, Mark.literal, field);
    addSpace(collector);
  }
  const value = readOnlyValue(field);
  if (!value || collector.isHidden(field)) return;
  if (value.includes("\n") && !collector.deferredCode) addCode(collector, field);
  else addPiece(collector, squeeze(value), Mark.field, field);
  addSpace(collector);
}

function addFormula(collector: Collector, { tex, isDisplay }: Formula, element: Element): void {
  if (tex === "") return;
  if (element.id) collector.ids.push(element.id);
  if (isDisplay) endBlock(collector);
  const sign = isDisplay ? "$$" : "$";
  addPiece(collector, tex === undefined ? "[formula not readable]" : sign + tex + sign, Mark.literal, element);
  if (isDisplay) endBlock(collector);
}

function addCode(collector: Collector, element: Element): void {
  const text = codeOf(element, collector.isHidden);
  // Code hosts put the file in a text area too, for the keyboard's sake.
  const last = collector.blocks.at(-1);
  const isCopy = last?.text === text && (last.owner.tag === "textarea") !== (element.tag === "textarea");
  if (!text || isCopy) return;
  if (collector.deferredCode && text.includes("\n")) collector.deferredCode.push(element);
  else if (collector.deferredCode || (collector.kind !== "text" && !text.includes("\n"))) {
    endBlock(collector);
    addPiece(collector, text.trim(), Mark.code, element);
    endBlock(collector);
  } else {
    const language = languageOf(element);
    const label = collector.blocks.at(-1);
    // Many sites print the language above the code, which the fence says already.
    if (
      label?.kind === "text" &&
      label.owner.tag !== "p" &&
      label.text.length === language.length &&
      label.text.toLowerCase() === language &&
      language
    ) {
      collector.blocks.pop();
      collector.ids = collector.ids.concat(label.ids ?? []);
    }
    gatherTargets(collector, element);
    Object.assign(startBlock(collector, element), { kind: "code", owner: element, level: 0, text, language });
    collector.block = undefined;
  }
}

/** A fence can hold neither anchors nor links, but they still count for the page: a directory listing is all links. */
function gatherTargets(collector: Collector, element: Element): void {
  for (const child of element.children) {
    if (!isElement(child)) continue;
    if (child.id) collector.ids.push(child.id);
    if (child.tag === "a") {
      const { link } = collector;
      startLink(collector, child);
      collector.link = link;
    }
    gatherTargets(collector, child);
  }
}
