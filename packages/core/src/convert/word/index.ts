// DOCX, read as Word shows it with tracked changes accepted.

import type { Block } from "../../document/index.ts";
import type { PackagePart } from "../office/archive.ts";
import type { Spend } from "../office/budget.ts";
import { marginBlocks } from "../office/margins.ts";
import type { FileNotes } from "../office/notes.ts";
import { linesOf, withNoteLabel } from "../office/text.ts";
import {
  attributeOf,
  childOf,
  childrenOf,
  integerOf,
  isOn,
  parseXml,
  valueAt,
  type XmlElement,
} from "../office/xml.ts";
import { formatNumber } from "./number-formats.ts";
import { readNumbering } from "./numbering.ts";
import { createBlockReader, createStory, readBlocks } from "./paragraphs.ts";
import type { WordFile } from "./story.ts";
import { readStyles } from "./styles.ts";

/** The text, then the notes that it cites, then its page headers and footers. */
export function readDocx(main: PackagePart, notes: FileNotes, spend: Spend): Block[] {
  const settings = main.byType("settings")?.root();
  const styles = readStyles(main.byType("styles")?.root());
  const footnotes = createFootnotes(main, settings);
  const numbering = readNumbering(main.byType("numbering")?.root(), styles);
  let fieldCount = 0;
  const file: WordFile = { styles, numbering, notes, spend, cite: footnotes.cite, countField: () => ++fieldCount };

  const story = createStory(file, main);
  const reader = createBlockReader(story);
  const sections: XmlElement[] = [];
  parseXml(main.bytes, (element, parent) => {
    if (element.name === "sectPr" && parent.name !== "sectPrChange") sections.push(element);
    if (parent.name === "body") reader.add(element);
    return parent.name === "body";
  });
  if (story.fields.some((field) => !field.isInResult)) notes.unread.add("w:fldChar");

  const hasEvenPages = isOn(childOf(settings, "evenAndOddHeaders"));
  const margins = (["header", "footer"] as const).flatMap((kind) => {
    const parts = shownMargins(sections, kind, hasEvenPages).flatMap((id) => main.byId(id) ?? []);
    const texts = [...new Set(parts)].map((part) => linesOf(readBlocks(part.root(), createStory(file, part))));
    return marginBlocks(`Page ${kind}`, texts);
  });
  return [...reader.finish(), ...footnotes.read(file), ...margins];
}

/** The ids of the headers or footers that some page shows. A section keeps those of the one before that it does not replace. */
function shownMargins(sections: XmlElement[], kind: string, hasEvenPages: boolean): (string | undefined)[] {
  const current = new Map<string, string | undefined>();
  return sections.flatMap((section) => {
    for (const reference of childrenOf(section, `${kind}Reference`)) {
      current.set(attributeOf(reference, "type") ?? "default", attributeOf(reference, ":id"));
    }
    const types = [isOn(childOf(section, "titlePg")) ? "first" : [], "default", hasEvenPages ? "even" : []].flat();
    return types.map((type) => current.get(type));
  });
}

/** Notes are numbered in the order in which they are cited, and one that nothing cites is not shown. */
function createFootnotes(
  main: PackagePart,
  settings: XmlElement | undefined,
): Pick<WordFile, "cite"> & { read(file: WordFile): Block[] } {
  const cited = new Map<XmlElement, { label: string; part: PackagePart }>();
  const createSeries = (kind: string, format: string) => {
    const part = main.byType(`${kind}s`);
    const notes = new Map(childrenOf(part?.root()).map((note) => [attributeOf(note, "id"), note]));
    return { part, notes, format, next: integerOf(valueAt(settings, `${kind}Pr`, "numStart")) ?? 1 };
  };
  // These are Word's usual formats, and they keep the two kinds' labels apart.
  const series = { footnote: createSeries("footnote", "decimal"), endnote: createSeries("endnote", "lowerRoman") };
  return {
    cite(kind, id) {
      const { part, notes, format } = series[kind];
      const note = notes.get(id);
      if (!part || !note) return undefined;
      if (!cited.has(note)) cited.set(note, { label: formatNumber(series[kind].next++, format), part });
      return cited.get(note)?.label;
    },
    read(file) {
      const blocks: Block[][] = [];
      // A note may cite another, which the loop then reaches too.
      for (const [note, { label, part }] of cited)
        blocks.push(withNoteLabel(label, readBlocks(note, createStory(file, part))));
      return blocks.flat();
    },
  };
}
