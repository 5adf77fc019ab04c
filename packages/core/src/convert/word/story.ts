import type { Block } from "../../document/index.ts";
import type { PackagePart } from "../office/archive.ts";
import type { Spend } from "../office/budget.ts";
import type { FileNotes } from "../office/notes.ts";
import { childrenOf, findAll, textOf, type XmlElement } from "../office/xml.ts";
import type { WordField } from "./fields.ts";
import type { Numbering } from "./numbering.ts";
import type { WordStyle, WordStyles } from "./styles.ts";

/** What all the parts of a Word file share. */
export interface WordFile {
  styles: WordStyles;
  numbering: Numbering;
  notes: FileNotes;
  spend: Spend;
  /** Gives the label of a footnote or endnote, and has it read after the text. */
  cite(kind: "footnote" | "endnote", id: string): string | undefined;
  /** The next number of the fields that count by themselves. */
  countField(): number;
}

/** Word's name for one flow of text: the body, a note, a page header or a text box. */
export interface Story {
  file: WordFile;
  /** Where its relationships are. */
  part: PackagePart;
  /** The fields that are open, which may span paragraphs. */
  fields: WordField[];
  /** The style of the table that is being read. */
  tableStyle?: WordStyle;
  /** Reads a story inside this one. */
  readInner(container: XmlElement): Block[];
}

/** Elements that only wrap content, at any level: content controls, custom markup, insertions and directions. */
const WRAPPERS = new Set(["sdt", "sdtContent", "customXml", "smartTag", "ins", "moveTo", "dir", "bdo"]);

export const holdsText = (element: XmlElement): boolean => textOf(element).trim() !== "";

/** The elements as they stand once wrappers are opened and tracked changes accepted. */
export function unwrapped(elements: XmlElement[], file: WordFile): XmlElement[] {
  return elements.flatMap((element) => {
    if (WRAPPERS.has(element.name)) return unwrapped(childrenOf(element), file);
    if (element.name === "del" && findAll(element, "delText", "t").length > 0)
      file.notes.omitted.add("text that tracked changes delete");
    return element.name === "del" || element.name === "moveFrom" || element.name.endsWith("Pr") ? [] : element;
  });
}

/** For an element that the reader does not know. */
export function noteUnknown(element: XmlElement, { notes }: WordFile): void {
  if (holdsText(element) || element.name === "altChunk" || element.name === "subDoc") notes.unread.add(element.tag);
}
