// The library leaves things out without a word, and marks neither slides nor a lone sheet. This looks at the parts
// before it does, and adds what it needs to show.
import { decodeXML } from "entities";
import { attributeOf, type Parts, rewrite, SHEET, SLIDE, textsOf, WORD_TEXT } from "./archive.ts";
import { formatChartDates, formatSheetDates } from "./dates.ts";
import { HIDDEN_SLIDE_MARK, type Inspection, marginLines, SLIDE_MARK } from "./inspection.ts";
import { inspectOpenDocument } from "./open-document.ts";
import { markSuperscripts } from "./superscripts.ts";

const COMMENTS = /^(?:word|xl|ppt)\/(?:threadedC|c)omments(?:\d{0,5}|\/[^/]{1,100})\.(?:xml|bin)$/;
const UNCOMPUTED = /<c( [^<>]{0,300})><f(?: [^<>]{0,300})?(?:\/>|>([^<>]{0,8192})<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export function inspectParts(parts: Parts): Inspection {
  const metadata = textsOf(parts, /^docProps\/core\.xml$|^meta\.xml$|\.opf$/).join("");
  const field = (pattern: RegExp): string | undefined => decodeXML(pattern.exec(metadata)?.[1] ?? "") || undefined;
  const hasComment = (xml: string): boolean => /<(?:\w{1,5}:)?(?:comment|threadedComment|cm) /.test(xml);
  markSlides(parts);
  markSuperscripts(parts);
  formatSheetDates(parts);
  formatChartDates(parts);
  return {
    title: field(/<dc:title[^<>]{0,200}>([^<]{1,1000})</),
    author: field(/<dc:creator[^<>]{0,200}>([^<]{1,1000})</),
    hasComments: textsOf(parts, COMMENTS).some(hasComment),
    margins: [...marginsOf(parts, "header"), ...marginsOf(parts, "footer")],
    ...(parts.has("xl/workbook.xml") && inspectWorkbook(parts)),
    ...(parts.has("content.xml") && inspectOpenDocument(parts)),
    ...(textsOf(parts, WORD_TEXT).some((xml) => xml.includes("<w:delText")) && { hasDeletions: true }),
    ...(rewrite(parts, WORD_TEXT, withoutHiddenRuns) && { hasHiddenText: true }),
  };
}

/** The library skips these, where a letter or an invoice has its sender and its number. */
function marginsOf(parts: Parts, kind: "header" | "footer"): string[] {
  const texts = textsOf(parts, new RegExp(`^word/${kind}\\d{0,5}\\.xml$`)).map((xml) => {
    // A text box comes twice, the second time for older programs.
    const shown = withoutHiddenRuns(xml)
      .split(/<\/?mc:Fallback[^<>]{0,300}>/)
      .filter((_, index) => index % 2 === 0);
    const pieces = shown.join("").matchAll(/<w:t(?: [^<>]{0,100})?>([^<]*)|<w:(?:p?tab|br)\b|<\/w:p>/g);
    const text = Array.from(pieces, ([, words = " "]) => words).join("");
    return decodeXML(text);
  });
  return marginLines(kind, texts);
}

function inspectWorkbook(parts: Parts): Inspection {
  const tags =
    textsOf(parts, /^xl\/workbook\.xml$/)
      .join("")
      .match(/<(?:\w{1,5}:)?sheet [^<>]{1,1000}>/g) ?? [];
  const shown = tags.filter((tag) => !/ state="(?:hidden|veryHidden)"/.test(tag));
  const sheets = textsOf(parts, SHEET);
  return {
    sheetNames: shown.map((tag) => attributeOf(tag, " name")),
    hasHiddenSheets: shown.length < tags.length,
    hasHiddenRows: sheets.some((xml) => /[<:]row [^<>]{0,300}hidden="(?:1|true)"/.test(xml)),
    hasHiddenColumns: sheets.some((xml) => /[<:]col [^<>]{0,300}hidden="(?:1|true)"/.test(xml)),
    hasUncomputedFormulas: rewrite(parts, SHEET, (xml) => xml.replace(UNCOMPUTED, formulaAsText)),
  };
}

/** A program that writes a workbook often leaves its formulas for the spreadsheet to compute. */
function formulaAsText(cell: string, attributes: string, formula = "…"): string {
  // Its stored result is the empty text.
  if (attributes.includes(' t="str"')) return cell;
  return `<c${attributes.replace(/ t="\w{1,10}"/, "")} t="inlineStr"><is><t>=${formula}</t></is></c>`;
}

/** Word shows such text to nobody, as browsers do not show hidden elements. */
function withoutHiddenRuns(xml: string): string {
  if (!xml.includes("<w:vanish")) return xml;
  const isHidden = (run: string): boolean =>
    /^<w:r[ >]/.test(run) && /<w:vanish(?: w:val="(?:1|true|on)")? ?\/>/.test(run);
  const emptied = (run: string): string => run.replace(/<w:t(?: [^<>]{0,100})?>[^<]*<\/w:t>/g, "");
  return xml
    .split(/(?=<w:r[ >]|<\/w:r>)/)
    .map((run) => (isHidden(run) ? emptied(run) : run))
    .join("");
}

function markSlides(parts: Parts): void {
  rewrite(parts, SLIDE, (xml) => {
    const shown = xml.replace(/(<p:sld [^<>]{0,3000})show="(?:0|false)"/, "$1");
    const text = `<a:p><a:r><a:t>${shown === xml ? SLIDE_MARK : HIDDEN_SLIDE_MARK}</a:t></a:r></a:p>`;
    const shape = `<p:sp><p:nvSpPr><p:cNvPr id="0" name=""/><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr/><p:txBody>${text}</p:txBody></p:sp>`;
    return shown.replace("<p:spTree>", `$&${shape}`);
  });
}
