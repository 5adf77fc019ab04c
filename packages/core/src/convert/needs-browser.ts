import type { Document } from "../support/document.ts";

// The less text a page has, the weaker the evidence may be. Sizes count what is neither heading, link nor markup.
const EMPTY_CHARS = 80;
const THIN_CHARS = 400;
const SHORT_CHARS = 1500;
const LONG_CHARS = 6000;
const MAX_SCANNED_CHARS = 2_000_000;
const MAX_CANDIDATES = 200;

const LOADING = String.raw`(?:(?:loading|fetching|please wait|one moment|chargement|cargando|caricamento|wird geladen|загрузка|加载中|読み込み中)[^<>.]{0,30}(?:\.{3}|…|&hellip;)?)`;
const LOADING_TEXT = new RegExp(
  String.raw`<(?:div|p|span|section|td|li|main|article)\b[^<>]{0,300}>\s{0,80}${LOADING}\s{0,80}</`,
  "i",
);
const LOADING_MARK = /\saria-busy=["']?true|\sclass=["'][^"'<>]{0,100}\b(?:skeleton|spinner)\b/i;
const VACANT = new RegExp(String.raw`<([a-z][\w-]{0,40})(\s[^<>]{0,400})?>\s{0,200}(${LOADING})?\s{0,200}</\1>`, "gi");
const MOUNT_POINT =
  /^(?:_*(?:next|nuxt|gatsby|docusaurus)|(?:[\w-]*[-_])?(?:root|app|mount)|(?:app|react|vue|svelte|swagger|redoc)[\w-]*|main|content)$/i;
const ASKS_FOR_SCRIPTS =
  /(?:enable|turn on|requires?|needs?|activate|without) javascript|javascript (?:is |must be |needs to be )?(?:required|disabled|enabled|needed)/i;
const WRITES_CONTENT =
  /\.(?:innerHTML|outerHTML|textContent|innerText)\s*\+?=[^=]|\.(?:insertAdjacentHTML|append|appendChild|replaceChildren|replaceWith|before|after|html|load)\(/;
const LOADS_DATA = /\bfetch\(|XMLHttpRequest|\$\.(?:ajax|get|getJSON)\(|\)\.load\(["']|\baxios\b|EventSource|WebSocket/;
const LOADS_FRAGMENT =
  /\shx-trigger=["'][^"']{0,40}\b(?:load|revealed|intersect)|<(?:turbo-frame|include-fragment)\s[^<>]{0,300}\bsrc=/i;
const NOT_CONTENT =
  /\b(?:ads?|advert\w*|banner|share|social|comments?|disqus|related|recommend\w*|newsletter|subscribe|cookies?|consent|\w*captcha|modal|popup|toast|icon|player|video|audio|maps?|rating|cart|search|forms?|errors?|messages?)\b/i;
const EMBEDDED_SERVICE =
  /youtu|vimeo|googletagmanager|doubleclick|facebook|twitter|instagram|spotify|soundcloud|about:blank|javascript:/i;

interface Parts {
  /** The markup of the main content if the page marks it, or else of the body; without scripts, menus and footers. */
  content: string;
  inlineCode: string;
  noscript: string;
  hasScripts: boolean;
}

/** The evidence that scripts or frames supply this page's content, or undefined when its HTML is enough. */
export function whyBrowserIsNeeded(html: string, document: Document): string | undefined {
  const chars = proseChars(document.markdown);
  if (chars > LONG_CHARS) return undefined;
  const { content, inlineCode, noscript, hasScripts } = partsOf(html.slice(0, MAX_SCANNED_CHARS));
  if (chars < SHORT_CHARS && hasContentFrame(content, chars)) return "a frame holds its content";
  if (!hasScripts) return undefined;

  const vacancies = vacanciesIn(content);
  const isFilledByCode = ({ id }: Vacancy): boolean =>
    id.length > 1 && new RegExp(`["'\`#\\s;(]${id}["'\`.]`).test(inlineCode);
  const fills = WRITES_CONTENT.test(inlineCode) ? vacancies.filter(isFilledByCode) : [];
  // React has sent what its placeholders stand for, later in the same HTML.
  const isStreamed = content.includes('<template id="B:');
  if (fills.some(({ saysLoading }) => saysLoading || LOADS_DATA.test(inlineCode)))
    return "a script fills in part of it";
  if (LOADS_FRAGMENT.test(content)) return "parts of it are loaded separately";
  if (
    /IntersectionObserver|["']scroll["']/.test(inlineCode) &&
    LOADS_DATA.test(inlineCode) &&
    WRITES_CONTENT.test(inlineCode) &&
    inlineCode.length < 5000
  ) {
    return "it loads more on scrolling";
  }
  if (chars >= SHORT_CHARS) return undefined;

  if (fills.length > 0) return "a script fills in part of it";
  if (!isStreamed && LOADING_TEXT.test(content)) return "it says that it is loading";
  if (vacancies.some(({ tag }) => tag.includes("-"))) return "custom elements hold its content";
  if (vacancies.some(({ tag, id }) => tag === "main" || tag === "tbody" || MOUNT_POINT.test(id)))
    return "it is an empty shell";
  if (/\{\{ ?[\w.]+ ?\}\}/.test(document.markdown.replace(/```[^`]*```|`[^`]*`/g, "")))
    return "it is an unfilled template";
  if (chars >= THIN_CHARS) return undefined;

  if (ASKS_FOR_SCRIPTS.test(`${noscript} ${document.markdown.slice(0, SHORT_CHARS)}`)) return "it asks for JavaScript";
  if (!isStreamed && LOADING_MARK.test(content)) return "it says that it is loading";
  if (
    /attachShadow|document\.write|location(?:\.href)?\s*=[^=]|location\.(?:replace|assign)\(|\.innerHTML\s*\+?=[^=]/.test(
      inlineCode,
    )
  )
    return "a script writes it";
  if (vacancies.some(({ id }) => id !== "")) return "it is an empty shell";
  return chars < EMPTY_CHARS && document.markdown.length < SHORT_CHARS ? "its HTML holds almost no text" : undefined;
}

function proseChars(markdown: string): number {
  if (markdown.length > LONG_CHARS * 3) return markdown.length;
  return markdown.replace(/^#.*|\]\([^()]*\)/gm, "").replace(/\s+/g, " ").length;
}

function partsOf(html: string): Parts {
  const parts = { content: "", inlineCode: "", noscript: "", hasScripts: false };
  const opening = /<!--|<(script|style|noscript|svg|nav|footer|aside|button|select|pre)(?=[\s>])/gi;
  const unclosed = new Set<string>();
  let from = 0;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const name = match[1]?.toLowerCase() ?? "";
    if (unclosed.has(name)) continue;
    const closing = new RegExp(name ? `</${name}\\s*>` : "-->", "gi");
    closing.lastIndex = opening.lastIndex;
    if (!closing.test(html)) {
      unclosed.add(name);
      continue;
    }
    const element = html.slice(match.index, closing.lastIndex);
    if (name === "noscript") parts.noscript += element.slice(0, 1000);
    if (
      name === "script" &&
      !/^[^>]{0,300}\stype=["']?(?!module|\w+\/(?:java|ecma)script|text\/babel)\w/i.test(element)
    ) {
      parts.hasScripts = true;
      parts.inlineCode += element.slice(element.indexOf(">") + 1, 100_000);
    }
    // What stood here keeps its parent from looking empty, unless it displays nothing.
    parts.content += html.slice(from, match.index) + (/^(?:|script|style|noscript)$/.test(name) ? "" : "<br>");
    from = opening.lastIndex = closing.lastIndex;
  }
  const markup = parts.content + html.slice(from);
  const start = [/<main[\s>]/i, /<body[\s>]/i].map((tag) => markup.search(tag)).find((index) => index >= 0) ?? 0;
  const end = markup.lastIndexOf("</main>");
  return { ...parts, content: markup.slice(start, end > start ? end + "</main>".length : undefined) };
}

interface Vacancy {
  tag: string;
  id: string;
  saysLoading: boolean;
}

/** Containers that are empty, or hold only a word that they are loading. */
function vacanciesIn(content: string): Vacancy[] {
  const vacancies: Vacancy[] = [];
  for (const [, name = "", attributes = "", loading] of content.matchAll(VACANT)) {
    const tag = name.toLowerCase();
    const isContainer = /^(?:div|section|article|main|ul|ol|dl|table|tbody|p)$|-/.test(tag);
    if (!isContainer || isHidden(attributes) || NOT_CONTENT.test(`${tag} ${attributes}`.replace(/_/g, " "))) continue;
    const id = /\sid=["']?([\w-]+)/i.exec(attributes)?.[1] ?? "";
    if (id || tag !== "div") vacancies.push({ tag, id, saysLoading: loading !== undefined });
    if (vacancies.length === MAX_CANDIDATES) break;
  }
  return vacancies;
}

function hasContentFrame(content: string, chars: number): boolean {
  for (const [, attributes = ""] of content.matchAll(/<i?frame(\s[^<>]{0,2000})/gi)) {
    if (/\ssrcdoc=/i.test(attributes)) return true;
    const source = /\ssrc=["']?([^"'\s>]+)/i.exec(attributes)?.[1];
    const isSmall = /\s(?:width|height)=["']?\d{1,2}(?![\d%])/i.test(attributes);
    if (
      !source ||
      isSmall ||
      isHidden(attributes) ||
      EMBEDDED_SERVICE.test(source) ||
      NOT_CONTENT.test(attributes.replace(/\s(?:sandbox|allow)="[^"]*"/g, ""))
    )
      continue;
    // Beside real text, another site's frame is most often a widget.
    if (chars < THIN_CHARS || !/^(?:https?:)?\/\//i.test(source)) return true;
  }
  return false;
}

function isHidden(attributes: string): boolean {
  return /\shidden\b|display: ?none|visibility: ?hidden/i.test(attributes);
}
