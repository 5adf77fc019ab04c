import { lazy } from "../../support/index.ts";
import { isHiddenInline } from "../css/inline.ts";
import { classTest } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import {
  attribute,
  classWords,
  closest,
  type Element,
  erase,
  find,
  isElement,
  type Node,
  setChildren,
  shortText,
  textOf,
  wrap,
} from "../html/tree.ts";

/** What a footnote's mark looks like. */
export const NOTE_LABEL = /^[[(]?(\d{1,4}|[a-z*†‡]|note \d{1,3})[\])]?$/i;
const mayBeNote = classTest(/note|fn|ref|tooltip|pop(?:up|over)/i);
const NOTE_CLASS = /(?:foot|side|margin|end)-?note|(?:^|[\s-])(?:fn|mfn|note-ref|ref-?body)(?:[\s-]|$)|^ref$/;
const BESIDE_TEXT_CLASS = /(?:side|margin)-?note|inline-footnote|^footnote$/;
const NOTE_ATTRIBUTES = ["data-footnote", "data-note", "data-content", "data-bs-content", "data-tooltip", "title"];
const MAX_LABEL_CHARS = 10;
const MIN_NOTE_CHARS = 8;

/**
 * Turns footnotes that stand inside their sentence, to pop up or to be set in the margin, into ordinary ones: a mark
 * in the sentence and the note after its paragraph. Returns whether there were any.
 */
export function moveInlineNotes(elements: Element[]): boolean {
  const parents = new Set<Element>();
  for (const element of elements) {
    if (element.parent && !(element.traits & Trait.block) && mayBeNote(element)) parents.add(element.parent);
  }
  const notes: Notes = { count: 0, ids: lazy(() => new Set(elements.map(({ id }) => id))), moved: new Set() };
  for (const parent of parents) {
    // A sentence has words of its own, whereas a list of notes holds only their parts.
    if (!parent.children.some((node) => !isElement(node) && /\p{L}/u.test(node))) continue;
    if (closest(parent, (outer) => notes.moved.has(outer) || (outer.traits & Trait.preformatted) > 0)) continue;
    for (let i = 1; i < parent.children.length; i++) moveNoteAt(parent, i, notes);
  }
  return notes.count > 0;
}

interface Notes {
  count: number;
  /** Every id on the page. */
  ids(): Set<string>;
  /** The elements whose content has moved. */
  moved: Set<Element>;
}

function isNamedNote(element: Element): boolean {
  return mayBeNote(element) && NOTE_CLASS.test(classWords(element.className));
}

function labelOf(node: Node | undefined): string | undefined {
  const text = isElement(node) ? shortText(node, MAX_LABEL_CHARS) : node?.trim();
  return NOTE_LABEL.exec(text ?? "")?.[1];
}

function moveNoteAt(parent: Element, position: number, notes: Notes): void {
  const element = parent.children[position];
  if (!isElement(element) || element.traits & Trait.block || notes.moved.has(element)) return;
  const previous = parent.children[position - 1];
  // A number that stands apart is a part of the sentence, whatever pops up from it.
  const touchesText = typeof previous === "string" && /[\p{L}\p{N}.,;”)]/u.test(previous.slice(-1));
  const mayBeMark = element.tag === "sup" || (touchesText && mayBeNote(element));
  if (!mayBeMark && !isNamedNote(element)) return;
  const next = parent.children.slice(position + 1, position + 3).find((node) => isElement(node) || node.trim());
  const found = noteOfMark(element, next) ?? noteInside(element);
  if (!found) return;
  const link = element.tag === "a" ? element : find(element, ({ tag }) => tag === "a");
  const target = (link && attribute(link, "href")?.split("#")[1]) ?? "";
  const isListedElsewhere = target !== "" && target !== found.box?.id && notes.ids().has(target) && found.label;
  const id = isListedElsewhere ? target : `#note-${notes.count + 1}`;
  notes.count++;
  const mark = wrap("a", [found.label ?? `note ${notes.count}`], ["href", `#${id}`, "role", "doc-noteref"]);
  const home = closest(parent, canHoldNote);
  if (home && !isListedElsewhere) {
    const note = wrap("p", found.content, ["id", id]);
    note.parent = home;
    home.children.push(note);
  }
  if (found.box) {
    erase(found.box);
    notes.moved.add(found.box);
  }
  Object.assign(element, { tag: "sup", traits: 0, attributes: [], className: "" });
  setChildren(element, [mark]);
  notes.moved.add(element);
}

function canHoldNote({ tag, traits }: Element): boolean {
  const isOneLine = traits & (Trait.heading | Trait.tablePart | Trait.table) || tag === "dt";
  return tag === "body" || ((traits & Trait.block) > 0 && !isOneLine);
}

interface InlineNote {
  label: string | undefined;
  content: Node[];
  /** The element that held the content. */
  box?: Element;
}

function isNoteBody(node: Node | undefined): node is Element {
  if (!isElement(node) || node.traits & Trait.silent) return false;
  const isNamed =
    isNamedNote(node) || /tooltip|note/.test(attribute(node, "role") ?? node.className) || isHiddenInline(node);
  return isNamed && !labelOf(node) && textOf(node).trim().length >= MIN_NOTE_CHARS;
}

/** A mark whose note follows it, or stands in one of its attributes. */
function noteOfMark(mark: Element, next: Node | undefined): InlineNote | undefined {
  const label = labelOf(mark);
  if (!label) return undefined;
  // An exponent may be followed by hidden text too.
  const isMark = mayBeNote(mark) || (isElement(next) && isNamedNote(next));
  if (isMark && isNoteBody(next) && !(next.traits & Trait.block)) return { label, content: next.children, box: next };
  const holder = find(mark, ({ tag }) => tag === "a") ?? mark;
  if (/#./.test(attribute(holder, "href") ?? "")) return undefined;
  const stated = NOTE_ATTRIBUTES.map((name) => attribute(holder, name) ?? attribute(mark, name) ?? "");
  const text = stated.find((value) => value.length >= MIN_NOTE_CHARS && value.includes(" "));
  return text && isNamedNote(mark) ? { label, content: [text] } : undefined;
}

/** An element that holds a mark and its note, or just a note that a style sheet numbers. */
function noteInside(element: Element): InlineNote | undefined {
  const [first, second, ...rest] = element.children.filter((node) => isElement(node) || node.trim());
  const label = labelOf(first);
  // The box is left behind, since it is what hides the note.
  if (label && rest.length === 0 && isNoteBody(second)) return { label, content: second.children };
  const isBesideText = /^(?:span|small)$/.test(element.tag) && BESIDE_TEXT_CLASS.test(classWords(element.className));
  if (!isBesideText || !isNoteBody(element)) return undefined;
  const hasOwnLabel = label !== undefined && isElement(first);
  return hasOwnLabel
    ? { label, content: element.children.filter((node) => node !== first) }
    : { label: undefined, content: element.children };
}
