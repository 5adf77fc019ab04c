// The library drops what raises a character, and 10^5 is not 105.
import type { Inline } from "@firecrawl/anydoc-wasm";
import { attributeOf, ODF_CONTENT, type Parts, rewrite, SLIDE, textsOf, WORD_TEXT } from "./archive.ts";
import { stylesWith } from "./open-document.ts";

export const NUMBER_START = /^[-−–+]?\d/;

const OFFICE_TEXT = [WORD_TEXT, SLIDE, /^xl\/(?:sharedStrings|worksheets\/[^/]+)\.xml$/];
const RAISES_RUN = /^<(?:(?:w:)?vertAlign (?:w:)?val="superscript"|a:rPr [^<>]{0,500} ?baseline="[1-9])/;
const RAISES_STYLE = / style:text-position="(?:super|[1-9])/;
const RAISES_CLASS = /vertical-align: ?super|[\s;{]top: ?-/;
const TAG_AND_TEXT = /(<[^<>]+>)([^<]*)/g;

/** Puts a `^` before each raised number in the parts of an archive. */
export function markSuperscripts(parts: Parts): void {
  const mark = (name: RegExp, sign: RegExp, raises: (tag: string) => boolean): void =>
    void rewrite(parts, name, (xml) => (sign.test(xml) ? withCarets(xml, raises) : xml));
  for (const name of OFFICE_TEXT) mark(name, /"superscript"|baseline="[1-9]/, (tag) => RAISES_RUN.test(tag));

  const styles = stylesWith(parts, RAISES_STYLE);
  const hasRaisedStyle = (tag: string): boolean => styles.has(attributeOf(tag, "text:style-name"));
  if (styles.size > 0) mark(ODF_CONTENT, /<text:span/, hasRaisedStyle);

  const classes = raisedClasses(parts);
  const hasRaisedClass = (tag: string): boolean =>
    attributeOf(tag, " class")
      .split(" ")
      .some((name) => classes.has(name));
  const isRaisedInBook = (tag: string): boolean =>
    /^<sup[ >]/.test(tag) || (/^<(?:span|a) /.test(tag) && hasRaisedClass(tag));
  mark(/\.x?html?$/, classes.size > 0 ? /<s/ : /<sup/, isRaisedInBook);
}

/** A tag that `raises` applies to the next text, unless its run or paragraph ends first. */
function withCarets(xml: string, raises: (tag: string) => boolean): string {
  let isRaised = false;
  let followsRaised = false;
  return xml.replace(TAG_AND_TEXT, (both, tag: string, text: string) => {
    isRaised = raises(tag) || (isRaised && !/^<\/(?:\w{1,4}:)?(?:r|p|pPr|span|sup|a)>/.test(tag));
    if (/^<\/(?:\w{1,4}:)?(?:p|si|td)>/.test(tag) || (text && !isRaised && !text.includes("\n"))) followsRaised = false;
    if (!text.trim()) return both;
    // Editors split one exponent into several runs.
    const isNew = isRaised && !followsRaised;
    followsRaised = isRaised;
    if (!isNew) return both;
    return NUMBER_START.test(text) || /^[-−–+]$/.test(text) ? `${tag}^${text}` : both;
  });
}

function raisedClasses(parts: Parts): Set<string> {
  const rules = textsOf(parts, /\.css$/).flatMap((css) => css.split("}"));
  const selectors = rules.filter((rule) => RAISES_CLASS.test(rule)).map((rule) => rule.split("{", 1)[0] ?? "");
  return new Set(selectors.flatMap((list) => list.match(/(?<=\.)[\w-]{1,100}(?= ?(?:,|$))/gm) ?? []));
}

/** For a file in which italics stand for raised text. Changes every list of inlines that `value` holds. */
export function markRaisedItalics(value: object): void {
  const { content = [] } = value as { content?: Inline[] };
  for (const [i, inline] of content.entries()) {
    const startsRaised = inline.style?.italic && i > 0 && !content[i - 1]?.style?.italic;
    if (startsRaised && NUMBER_START.test(inline.text ?? "")) inline.text = `^${inline.text}`;
  }
  for (const inner of Object.values(value)) if (typeof inner === "object" && inner) markRaisedItalics(inner);
}
