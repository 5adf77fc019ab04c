// The library leaves things out without a word, and marks neither slides nor a lone sheet. This looks at the parts
// before it does, and adds what it needs to show.
import { decodeXML } from "entities";
import { attributeOf, type Parts, rewrite, SHEET, textsOf } from "./archive.ts";
import { formatChartDates, formatSheetDates } from "./dates.ts";

/** What a file holds besides the content that the library gives. */
export interface Inspection {
  /** Of the sheets that are not hidden. */
  sheetNames?: string[];
  slideCount?: number;
  hasHiddenSheets?: boolean;
  hasHiddenRows?: boolean;
  hasHiddenColumns?: boolean;
  hasHiddenText?: boolean;
  hasComments?: boolean;
  hasDeletions?: boolean;
  hasUncomputedFormulas?: boolean;
  /** Whether hidden or deleted text could only be struck through. */
  hasStruckText?: boolean;
  /** A line for each page header and footer. */
  margins?: string[];
  author?: string;
  title?: string;
}

/** A file as the library is to read it, and what was found in it. */
export interface Inspected {
  bytes: Uint8Array;
  inspection: Inspection;
}

/** A paragraph with this text starts each slide. It is a private character, which no real slide begins with. */
export const SLIDE_MARK = "\ue7a1";
export const HIDDEN_SLIDE_MARK = "\ue7a2";

const SLIDE = /^ppt\/slides\/[^/]+\.xml$/;
const WORD_TEXT = /^word\/(?:document|footnotes|endnotes)\d?\.xml$/;
const ODF_CONTENT = /^content\.xml$/;
const COMMENTS = /^(?:word|xl|ppt)\/(?:threadedC|c)omments(?:\d{0,5}|\/[^/]{1,100})\.(?:xml|bin)$/;
const UNCOMPUTED = /<c( [^<>]{0,300})><f(?: [^<>]{0,300})?(?:\/>|>([^<>]{0,8192})<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const EMPTY_ODF_CELL = /<table:table-cell( [^<>]{1,8192}?)(?:\/>|><\/table:table-cell>)/g;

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
    return decodeXML(text).replace(/\s+/g, " ").trim();
  });
  // One with no letters is a page number.
  return [...new Set(texts)].filter((text) => /\p{L}/u.test(text)).map((text) => `Page ${kind}: ${text}`);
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

/** Here the library would show what is hidden. It goes, as in the other workbooks. */
function inspectOpenDocument(parts: Parts): Inspection {
  const xml = textsOf(parts, ODF_CONTENT).join("");
  const found = {
    hasComments: /<office(?:ooo)?:annotation[ >]/.test(xml),
    hasDeletions: xml.includes("<text:deletion"),
  };
  // In a paragraph, the library would run a comment into the text.
  if (found.hasComments) rewrite(parts, ODF_CONTENT, withoutAnnotations);
  if (!xml.includes("<office:spreadsheet")) return found;
  const styles = xml.split("<style:style ").filter((style) => style.slice(0, 600).includes('table:display="false"'));
  const hiddenStyles = new Set(styles.map((style) => attributeOf(style, "style:name")));
  const isHiddenSheet = (tag: string): boolean => hiddenStyles.has(attributeOf(tag, "table:style-name"));
  const isHiddenRow = (tag: string): boolean => ["collapse", "filter"].includes(attributeOf(tag, "table:visibility"));
  const tags = xml.match(/<table:table [^<>]{1,1000}>/g) ?? [];
  return {
    ...found,
    sheetNames: tags.filter((tag) => !isHiddenSheet(tag)).map((tag) => attributeOf(tag, "table:name")),
    hasHiddenSheets: rewrite(parts, ODF_CONTENT, (text) => withoutElements(text, "table:table", isHiddenSheet)),
    hasHiddenRows: rewrite(parts, ODF_CONTENT, (text) => withoutElements(text, "table:table-row", isHiddenRow)),
    hasUncomputedFormulas: rewrite(parts, ODF_CONTENT, (text) => text.replace(EMPTY_ODF_CELL, odfFormulaAsText)),
  };
}

function withoutAnnotations(xml: string): string {
  return withoutElements(
    xml.replaceAll("<office:annotation>", "<office:annotation >"),
    "office:annotation",
    () => true,
  );
}

function odfFormulaAsText(cell: string, attributes: string): string {
  const formula = / table:formula="(?:\w{1,10}:)?([^"]*)"/.exec(attributes)?.[1];
  if (!formula || attributes.includes(" office:value-type=")) return cell;
  return `<table:table-cell${attributes} office:value-type="string"><text:p>${formula}</text:p></table:table-cell>`;
}

function withoutElements(xml: string, name: string, isUnwanted: (startTag: string) => boolean): string {
  const [head = "", ...elements] = xml.split(`<${name} `);
  const kept = elements.map((element) => {
    const end = element.indexOf(`</${name}>`);
    const isDropped = end >= 0 && isUnwanted(element.slice(0, element.indexOf(">")));
    return isDropped ? element.slice(end + `</${name}>`.length) : `<${name} ${element}`;
  });
  return head + kept.join("");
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

/** The library drops what raises a character, and 10^5 is not 105. */
function markSuperscripts(parts: Parts): void {
  const inWord =
    /(<w:vertAlign w:val="superscript" ?\/>(?:<w:(?!t[ >])[^<>]{1,200}>){0,5}<\/w:rPr><w:t(?: [^<>]{0,50})?>)(?=[-−+]?\d)/g;
  const inSlides = /(<a:rPr [^<>]{0,300}baseline="[1-9]\d{0,6}"[^<>]{0,300}\/><a:t>)(?=[-−+]?\d)/g;
  rewrite(parts, WORD_TEXT, (xml) => xml.replace(inWord, "$1^"));
  rewrite(parts, SLIDE, (xml) => xml.replace(inSlides, "$1^"));
}

function markSlides(parts: Parts): void {
  rewrite(parts, SLIDE, (xml) => {
    const shown = xml.replace(/(<p:sld [^<>]{0,3000})show="(?:0|false)"/, "$1");
    const text = `<a:p><a:r><a:t>${shown === xml ? SLIDE_MARK : HIDDEN_SLIDE_MARK}</a:t></a:r></a:p>`;
    const shape = `<p:sp><p:nvSpPr><p:cNvPr id="0" name=""/><p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr/><p:txBody>${text}</p:txBody></p:sp>`;
    return shown.replace("<p:spTree>", `$&${shape}`);
  });
  // A title is put first, wherever it stands, so the mark is one.
  const frame = `<draw:frame presentation:class="title"><draw:text-box><text:p>${SLIDE_MARK}</text:p></draw:text-box></draw:frame>`;
  rewrite(parts, ODF_CONTENT, (xml) =>
    xml.replace(
      /<draw:page( [^<>]{0,2000}?)?(\/?)>/g,
      (_, attributes = "", closes) => `<draw:page${attributes}>${frame}${closes && "</draw:page>"}`,
    ),
  );
}
