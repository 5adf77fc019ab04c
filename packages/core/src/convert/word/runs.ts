import type { Block } from "../../document/index.ts";
import { linkTo } from "../links.ts";
import { isSymbolFont, shownIn } from "../office/symbols.ts";
import type { StyledRun } from "../office/text.ts";
import { attributeOf, childOf, childrenOf, findAll, textOf, type XmlElement } from "../office/xml.ts";
import { readDrawing } from "./drawings.ts";
import { drawnText, kindOf, linkOf, type WordField } from "./fields.ts";
import { latexOf } from "./math.ts";
import { noteUnknown, type Story, unwrapped } from "./story.ts";
import type { RunFormat, WordStyle } from "./styles.ts";

/** What a paragraph holds. */
export interface Line {
  runs: StyledRun[];
  /** The content of the text boxes, charts and diagrams that are anchored in it. */
  floating: Block[];
  bookmarks: string[];
}

const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const DRAWINGS = new Set(["drawing", "pict", "object"]);
const DELETIONS = new Set(["delText", "delInstrText"]);
const UNKNOWN_SYMBOL = "A symbol from a font that is not known shows as \ufffd.";
const MAX_OPEN_FIELDS = 50;
const PLAIN: RunFormat = { isHidden: false, isStruck: false, isRaised: false, font: undefined };

/** `styles` are those of the paragraph's table and its own. */
export function readLine(paragraph: XmlElement, styles: WordStyle[], story: Story): Line {
  const { file, fields } = story;
  const line: Line = { runs: [], floating: [], bookmarks: [] };
  let link: string | undefined;

  /** Adds text to the instruction that is open, if one is. The result of a field inside an instruction is part of it. */
  function addToInstruction(text: string): boolean {
    const field = fields.findLast(({ isInResult }) => !isInResult);
    if (field) field.instruction += text;
    return field !== undefined;
  }

  function add(run: StyledRun, format: RunFormat): void {
    if (!run.text || addToInstruction(run.text)) return;
    for (const field of fields) field.hasResult = true;
    if (format.isHidden && run.text.trim()) file.notes.omitted.add("hidden text");
    if (format.isHidden) return;
    const url = link ?? fields.findLast((field) => field.link)?.link;
    line.runs.push({ isRaised: format.isRaised, struck: format.isStruck, link: url, ...run });
  }

  function openField(instruction: string, form?: XmlElement): void {
    if (fields.length < MAX_OPEN_FIELDS) fields.push({ instruction, form, isInResult: false, hasResult: false });
  }

  function startResult(field: WordField | undefined): void {
    if (field) Object.assign(field, { isInResult: true, link: linkOf(field) });
  }

  function closeField(format: RunFormat): void {
    const field = fields.pop();
    if (!field || field.hasResult) return;
    if (/^(?:LISTNUM|AUTONUMOUT)$/.test(kindOf(field))) file.notes.unread.add(`${kindOf(field)} field`);
    add({ text: drawnText(field, file.countField) }, format);
  }

  function readFieldMark(mark: XmlElement, format: RunFormat): void {
    const type = attributeOf(mark, "fldCharType");
    if (type === "begin") openField("", childOf(mark, "ffData"));
    else if (type === "separate") startResult(fields.at(-1));
    else closeField(format);
  }

  function readPiece(piece: XmlElement, format: RunFormat): void {
    const { name } = piece;
    const character = CHARACTERS.get(name);
    if (character) add({ text: character, isRaised: format.isRaised && character === "-" }, format);
    // A line end in the XML is only white space.
    else if (name === "t") add({ text: shownIn(format.font, textOf(piece).replace(/[\r\n]+/g, " ")) }, format);
    else if (name === "sym") add({ text: symbolOf(piece, story) }, format);
    else if (name === "instrText") addToInstruction(textOf(piece));
    else if (name === "fldChar") readFieldMark(piece, format);
    else if (name === "footnoteReference") cite("footnote", piece, format);
    else if (name === "endnoteReference") cite("endnote", piece, format);
    else if (name === "ruby") readRuby(piece, format);
    else if (DRAWINGS.has(name)) readShapes(piece, format);
    else if (DELETIONS.has(name)) file.notes.omitted.add("text that tracked changes delete");
    else if (name !== "rPr") noteUnknown(piece, file);
  }

  function cite(kind: "footnote" | "endnote", reference: XmlElement, format: RunFormat): void {
    const label = format.isHidden ? undefined : file.cite(kind, attributeOf(reference, "id") ?? "");
    if (label) add({ text: `[^${label}]`, literal: true, isRaised: false, link: undefined }, format);
  }

  /** The reading that is printed above a word follows it in brackets. */
  function readRuby(ruby: XmlElement, format: RunFormat): void {
    readAll(childOf(ruby, "rubyBase"));
    const guide = findAll(childOf(ruby, "rt"), "t").map(textOf).join("").trim();
    if (guide) add({ text: `(${guide})` }, format);
  }

  function readShapes(drawing: XmlElement, format: RunFormat): void {
    if (format.isHidden && findAll(drawing, "t").length > 0) file.notes.omitted.add("hidden text");
    if (format.isHidden) return;
    const { runs, blocks } = readDrawing(drawing, story);
    for (const run of runs) add({ ...run, isRaised: false }, format);
    for (const block of blocks) line.floating.push(block);
  }

  function readInline(element: XmlElement): void {
    const { name } = element;
    if (name === "r") {
      const format = file.styles.formatOf(childOf(element, "rPr"), styles);
      for (const piece of childrenOf(element)) readPiece(piece, format);
    } else if (name === "hyperlink") {
      const outer = link;
      link = linkTo(story.part.address(attributeOf(element, ":id")), attributeOf(element, "anchor"));
      readAll(element);
      link = outer;
    } else if (name === "fldSimple") {
      openField(attributeOf(element, "instr") ?? "");
      startResult(fields.at(-1));
      readAll(element);
      closeField(PLAIN);
    } else if (name === "oMath" || name === "oMathPara") add({ text: equationOf(element), literal: true }, PLAIN);
    else if (name === "bookmarkStart") line.bookmarks.push(attributeOf(element, "name") ?? "");
    else if (name !== "fldData") noteUnknown(element, file);
  }

  function readAll(parent: XmlElement | undefined): void {
    for (const element of unwrapped(childrenOf(parent), file)) readInline(element);
  }

  readAll(paragraph);
  // Only a condition's instruction runs over paragraphs. Any other has lost its end, and must not swallow the rest.
  const unended = fields.findIndex((field) => !field.isInResult);
  if (unended >= 0 && kindOf(fields[unended] as WordField) !== "IF") fields.length = unended;
  return line;
}

function equationOf(math: XmlElement): string {
  const [sign, lines] = math.name === "oMath" ? ["$", [math]] : ["$$", findAll(math, "oMath")];
  const latex = lines.map(latexOf).join(" \\\\ ").trim();
  return latex && sign + latex + sign;
}

function symbolOf(symbol: XmlElement, { file }: Story): string {
  const font = attributeOf(symbol, "font");
  const character = String.fromCharCode(Number.parseInt(attributeOf(symbol, "char") ?? "", 16) || 0xfffd);
  if (isSymbolFont(font) || !/\p{Co}/u.test(character)) return shownIn(font, character);
  file.notes.remarks.add(UNKNOWN_SYMBOL);
  return "\ufffd";
}
