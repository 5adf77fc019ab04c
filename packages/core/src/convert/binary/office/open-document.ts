// The library would show what an OpenDocument file hides. It goes, as in the other formats.
import { decodeXML } from "entities";
import { attributeOf, ODF_CONTENT, type Parts, rewrite, textsOf } from "./archive.ts";
import { HIDDEN_SLIDE_MARK, type Inspection, marginLines, SLIDE_MARK } from "./inspection.ts";

const TAG = /<[^<>]+>/g;
const EMPTY_CELL = /<table:table-cell( [^<>]{1,8192}?)(?:\/>|><\/table:table-cell>)/g;
const CELL_COUNT = / table:number-columns-(?:repeated|spanned)="(\d{1,10})"/g;
const MAX_STYLE_CHARS = 4000;
const MAX_COLUMNS = 16_384;

export function inspectOpenDocument(parts: Parts): Inspection {
  const xml = textsOf(parts, ODF_CONTENT).join("");
  const drop = (isUnwanted: (tag: string) => boolean): boolean =>
    rewrite(parts, ODF_CONTENT, (text) => changeElements(text, (tag) => (isUnwanted(tag) ? undefined : tag)));
  const hiddenStyles = stylesWith(
    parts,
    / (?:table:display="false"|text:display="none"|presentation:visibility="hidden")/,
  );
  const found: Inspection = {
    hasComments: /<office(?:ooo)?:annotation[ >]/.test(xml),
    hasDeletions: xml.includes("<text:deletion"),
  };
  // In a paragraph, the library would run a comment into the text.
  if (found.hasComments) drop((tag) => nameOf(tag) === "office:annotation");

  if (xml.includes("<office:presentation")) {
    markSlides(parts, hiddenStyles);
    return found;
  }
  if (!xml.includes("<office:spreadsheet")) {
    const isHidden = (tag: string): boolean =>
      tag.startsWith("<text:") &&
      (tag.includes(' text:display="none"') || hiddenStyles.has(attributeOf(tag, "text:style-name")));
    const margins = [...marginsOf(parts, "header"), ...marginsOf(parts, "footer")];
    return { ...found, margins, hasHiddenText: drop(isHidden) };
  }
  const isHiddenSheet = (tag: string): boolean =>
    tag.startsWith("<table:table ") && hiddenStyles.has(attributeOf(tag, "table:style-name"));
  const sheets = xml.match(/<table:table [^<>]{1,1000}>/g) ?? [];
  const hidesLines = xml.includes(" table:visibility=");
  return {
    ...found,
    sheetNames: sheets.filter((tag) => !isHiddenSheet(tag)).map((tag) => attributeOf(tag, "table:name")),
    hasHiddenSheets: sheets.some(isHiddenSheet) && drop(isHiddenSheet),
    hasHiddenRows: hidesLines && drop((tag) => tag.startsWith("<table:table-row ") && isCollapsed(tag)),
    hasHiddenColumns: hidesLines && rewrite(parts, ODF_CONTENT, withoutHiddenColumns),
    hasUncomputedFormulas: rewrite(parts, ODF_CONTENT, (text) => text.replace(EMPTY_CELL, formulaAsText)),
  };
}

/** The names of the styles that set a property. */
export function stylesWith(parts: Parts, property: RegExp): Set<string> {
  const styles = textsOf(parts, /^(?:content|styles)\.xml$/).flatMap((xml) => xml.split("<style:style ").slice(1));
  const definitions = styles.map((style) => style.slice(0, MAX_STYLE_CHARS).split("</style:style>", 1)[0] ?? "");
  return new Set(definitions.filter((style) => property.test(style)).map((style) => attributeOf(style, "style:name")));
}

const nameOf = (tag: string): string => /^<\/?([^\s/>]*)/.exec(tag)?.[1] ?? "";
const isCollapsed = (tag: string): boolean => ["collapse", "filter"].includes(attributeOf(tag, "table:visibility"));

/** `change` gets each start tag, and gives another, or `undefined` to drop the element. */
function changeElements(xml: string, change: (tag: string) => string | undefined): string {
  let kept = "";
  let from = 0;
  let dropped = "";
  let depth = 0;
  for (const { 0: tag, index } of xml.matchAll(TAG)) {
    const step = tag[1] === "/" ? -1 : Number(!tag.endsWith("/>"));
    if (depth > 0) {
      if (nameOf(tag) === dropped) depth += step;
      from = index + tag.length;
      continue;
    }
    const changed = step < 0 ? tag : change(tag);
    if (changed === tag) continue;
    kept += xml.slice(from, index) + (changed ?? "");
    from = index + tag.length;
    if (changed === undefined) [dropped, depth] = [nameOf(tag), step];
  }
  return kept + xml.slice(from);
}

/** One cell may stand for many columns, of which only some are hidden. */
function withoutHiddenColumns(xml: string): string {
  let hiddenBefore = [0];
  let column = 0;
  const hiddenUpTo = (end: number): number => hiddenBefore[Math.min(end, hiddenBefore.length - 1)] as number;
  return changeElements(xml, (tag) => {
    const name = nameOf(tag);
    const repeats = Number(attributeOf(tag, "table:number-columns-repeated")) || 1;
    if (name === "table:table") hiddenBefore = [0];
    else if (name === "table:table-row") column = 0;
    else if (name === "table:table-column") {
      const step = Number(isCollapsed(tag));
      for (let i = 0; i < repeats && hiddenBefore.length <= MAX_COLUMNS; i++)
        hiddenBefore.push(hiddenUpTo(Infinity) + step);
    }
    if (name !== "table:table-cell" && name !== "table:covered-table-cell") return tag;
    const first = column;
    const shownOf = (count: number): number => count - (hiddenUpTo(first + count) - hiddenUpTo(first));
    column += repeats;
    if (shownOf(repeats) === 0) return undefined;
    return tag.replace(CELL_COUNT, (attribute, count) => attribute.replace(count, String(shownOf(Number(count)))));
  });
}

function formulaAsText(cell: string, attributes: string): string {
  const formula = / table:formula="(?:\w{1,10}:)?([^"]*)"/.exec(attributes)?.[1];
  if (!formula || attributes.includes(" office:value-type=")) return cell;
  return `<table:table-cell${attributes} office:value-type="string"><text:p>${formula}</text:p></table:table-cell>`;
}

function marginsOf(parts: Parts, kind: "header" | "footer"): string[] {
  const pieces = textsOf(parts, /^styles\.xml$/).flatMap((xml) => xml.split(`<style:${kind}`).slice(1));
  const margins = pieces.filter((piece) => /^(?:-left|-first)?>/.test(piece));
  const texts = margins.map((piece) => {
    const xml = piece.slice(piece.indexOf(">") + 1).split(`</style:${kind}`, 1)[0] ?? "";
    return decodeXML(xml.replace(TAG, (tag) => (nameOf(tag) === "text:span" ? "" : " ")));
  });
  return marginLines(kind, texts);
}

function markSlides(parts: Parts, hiddenStyles: Set<string>): void {
  const marked = (tag: string): string => {
    const mark = hiddenStyles.has(attributeOf(tag, "draw:style-name")) ? HIDDEN_SLIDE_MARK : SLIDE_MARK;
    // A title is put first, wherever it stands, so the mark is one.
    const frame = `<draw:frame presentation:class="title"><draw:text-box><text:p>${mark}</text:p></draw:text-box></draw:frame>`;
    return tag.endsWith("/>") ? `${tag.slice(0, -2)}>${frame}</draw:page>` : tag + frame;
  };
  rewrite(parts, ODF_CONTENT, (xml) => changeElements(xml, (tag) => (nameOf(tag) === "draw:page" ? marked(tag) : tag)));
}
