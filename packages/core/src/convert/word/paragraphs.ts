import { type Block, type Container, hasText, joinTexts, plainText, type RichText } from "../../document/index.ts";
import type { PackagePart } from "../office/archive.ts";
import { richText } from "../office/text.ts";
import { attributeOf, childOf, childrenOf, integerOf, type XmlElement } from "../office/xml.ts";
import type { ListMark } from "./numbering.ts";
import { type Line, readLine } from "./runs.ts";
import { noteUnknown, type Story, unwrapped, type WordFile } from "./story.ts";
import { propertiesOf, type WordStyle } from "./styles.ts";
import { readTable } from "./tables.ts";

/** Takes the paragraphs and tables of a story or a cell, one at a time. */
interface BlockReader {
  add(element: XmlElement): void;
  finish(): Block[];
}

const BODY_LEVEL = 9;
/** Contracts set whole clauses in heading styles, to have them numbered. */
const MAX_HEADING_CHARS = 300;
const CODE_STYLE = /^(?:source ?code|code(?: ?block)?|html preformatted|preformatted text)$/;
const QUOTE_STYLE = /^(?:(?:intense |block ?)?quote|quotations|block text)$/;

export function createStory(file: WordFile, part: PackagePart): Story {
  return { file, part, fields: [], readInner: (container) => readBlocks(container, createStory(file, part)) };
}

export function readBlocks(container: XmlElement, story: Story): Block[] {
  const reader = createBlockReader(story);
  for (const element of childrenOf(container)) reader.add(element);
  return reader.finish();
}

export function createBlockReader(story: Story): BlockReader {
  const { file } = story;
  const blocks: Block[] = [];
  /** The start of a paragraph that goes on in the next. */
  let line: Line = { runs: [], floating: [], bookmarks: [] };

  function flush(block: Block | undefined): void {
    // Word's own bookmarks start with an underscore.
    const anchors = line.bookmarks.filter((name) => /^[^_]/.test(name));
    if (block) append(blocks, anchors.length > 0 ? { ...block, anchors } : block);
    for (const floating of line.floating) blocks.push(floating);
    line = { runs: [], floating: [], bookmarks: [] };
  }

  const flushAsText = (): void => flush(line.runs.length > 0 ? { kind: "paragraph", text: proseOf(line) } : undefined);

  function addParagraph(paragraph: XmlElement): void {
    const properties = childOf(paragraph, "pPr");
    const direct = propertiesOf(properties);
    const style = file.styles.get("paragraph", attributeOf(direct.get("pStyle"), "val"));
    const styles = story.tableStyle ? [story.tableStyle, style] : [style];
    const property = (name: string): XmlElement | undefined => direct.get(name) ?? style.paragraph.get(name);
    extend(line, readLine(paragraph, styles, story));

    const end = direct.get("rPr");
    const isDropCap = /^(?:drop|margin)$/.test(attributeOf(property("framePr"), "dropCap") ?? "");
    if (isDropCap || childOf(end, "del") || childOf(end, "moveFrom")) return;
    const isEmpty = !hasText(line.runs);
    const level = headingLevelOf(property("outlineLvl"), style);
    // A hidden end joins two paragraphs, but a heading that runs into its text is still a heading.
    if (file.styles.formatOf(end, styles).isHidden && (isEmpty || (!level && !property("numId")))) return;
    // An empty paragraph that only ends a section has no number.
    const mark = isEmpty && direct.has("sectPr") ? undefined : file.numbering(properties, style);
    flush(blockOf(line, style, level, mark, blocks.at(-1)));
  }

  return {
    add(wrapped) {
      for (const element of unwrapped([wrapped], file)) {
        if (element.name === "p") addParagraph(element);
        else if (element.name === "oMathPara" || element.name === "oMath")
          addParagraph({ ...element, children: [element] });
        else if (element.name === "tbl") {
          flushAsText();
          for (const block of readTable(element, story, readBlocks)) blocks.push(block);
        } else noteUnknown(element, file);
      }
    },
    finish() {
      flushAsText();
      return blocks;
    },
  };
}

function extend(line: Line, more: Line): void {
  for (const run of more.runs) line.runs.push(run);
  for (const block of more.floating) line.floating.push(block);
  for (const name of more.bookmarks) line.bookmarks.push(name);
}

/** Each line of a listing is a paragraph. */
function append(blocks: Block[], block: Block): void {
  const last = blocks.at(-1);
  if (block.kind === "code" && last?.kind === "code") last.text += `\n${block.text}`;
  else blocks.push(block);
}

const proseOf = ({ runs }: Line): RichText =>
  richText(runs.map((run) => (run.text.includes("\t") ? { ...run, text: run.text.replaceAll("\t", " ") } : run)));

/** From 1, or 0 for body text. */
function headingLevelOf(outline: XmlElement | undefined, { names }: WordStyle): number {
  const level = integerOf(attributeOf(outline, "val"));
  if (level !== undefined) return level < BODY_LEVEL ? level + 1 : 0;
  if (names[0] === "title") return 1;
  return Number(names.map((name) => /^heading ?([1-9])$/.exec(name)?.[1]).find(Boolean) ?? 0);
}

function blockOf(
  line: Line,
  style: WordStyle,
  level: number,
  mark: ListMark | undefined,
  previous: Block | undefined,
): Block | undefined {
  const isStyled = (pattern: RegExp): boolean => style.names.some((name) => pattern.test(name));
  if (!mark && isStyled(CODE_STYLE)) return { kind: "code", text: plainText(line.runs) };
  const text = proseOf(line);
  // A table's first column often holds nothing but its number.
  if (!hasText(text)) return mark?.label ? { kind: "paragraph", text: mark.label } : undefined;
  if (level > 0 && plainText(text).length <= MAX_HEADING_CHARS) {
    return { kind: "heading", level, text: mark?.label ? joinTexts([mark.label, text], " ") : text };
  }
  if (mark && mark.label !== "") {
    // "List Bullet 2" is a list of its own, which only its indent puts under another.
    const indent = Number(/^list (?:bullet|number) ([2-5])$/.exec(style.names[0] ?? "")?.[1] ?? 1) - 1;
    return { kind: "item", text, level: mark.level || indent, label: mark.label };
  }
  const quote: Container | undefined = isStyled(QUOTE_STYLE) ? (previous?.parent ?? { kind: "quote" }) : undefined;
  return { kind: "paragraph", text, parent: quote };
}
