import type { Document } from "../content/index.ts";
import { singleSpaced } from "../support/index.ts";
import { contentOf, scriptsIn } from "./markup-scan.ts";
import { hasPlaceholderInContent, isHidden, LOADING_WORDS, NOT_CONTENT } from "./placeholders.ts";

// The less text a page has, the weaker the evidence may be. Sizes count what is neither a heading nor a link's address.
const EMPTY_CHARS = 80;
const THIN_CHARS = 400;
const SHORT_CHARS = 1500;
const LONG_CHARS = 6000;
export const MAX_SCANNED_CHARS = 2_000_000;
const MAX_CANDIDATES = 200;
const TALL_FRAME_PIXELS = 600;
const SIMPLE_PAGE = { maxScripts: 2, maxHtmlChars: 30_000 };
// A longer inline script is a library or a theme, which does a bit of everything.
const MAX_SCRIPT_CHARS = 4000;

const LOADING = String.raw`(?:(?:${LOADING_WORDS}|scroll (?:down )?(?:to|for))[^<>.]{0,30}(?:\.{3}|…|&hellip;)?)`;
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
const SENDS_FORM = /["'](?:submit|click|POST)["']|FormData|\.click\(/;
const WATCHES_SCROLLING = /IntersectionObserver|["']scroll["']|onscroll/;
const REPLACES_PAGE = /document\.write|location(?:\.href)? ?=[^=]|location\.(?:replace|assign)\(|\.innerHTML ?\+?=[^=]/;
const READS_FRAGMENT = "location.hash";
const LOADS_FRAGMENT =
  /\shx-trigger=["'][^"']{0,40}\b(?:load|revealed|intersect)|<(?:turbo-frame|include-fragment)\s[^<>]{0,300}\bsrc=/i;
const EMBEDDED_SERVICE =
  /youtu|vimeo|googletagmanager|doubleclick|facebook|twitter|instagram|spotify|soundcloud|about:blank|javascript:/i;

/** The evidence that scripts or frames supply this page's content, or undefined when its HTML is enough. */
export function whyBrowserIsNeeded(
  whole: string,
  document: Document,
  hasPlaceholder = hasPlaceholderInContent(whole, document.markdown),
  scripts = scriptsIn(whole.slice(0, MAX_SCANNED_CHARS)),
): string | undefined {
  const chars = proseChars(document.markdown);
  const html = whole.slice(0, MAX_SCANNED_CHARS);
  const writers = scripts.filter((code) => code.length < MAX_SCRIPT_CHARS && WRITES_CONTENT.test(code));
  const loaders = writers.filter((code) => LOADS_DATA.test(code) && !SENDS_FORM.test(code));
  if (scripts.length > 0 && hasPlaceholder) return "a part of it is still to be loaded";
  // What follows a long text on scrolling is most often the next article.
  if (chars <= LONG_CHARS && loaders.some((code) => WATCHES_SCROLLING.test(code))) return "it loads more on scrolling";
  // On a small page with a script or two, a gap in the content is what they are for. On others it is one more widget.
  const isSimple =
    scripts.length <= SIMPLE_PAGE.maxScripts && (html.length <= SIMPLE_PAGE.maxHtmlChars || chars < THIN_CHARS);
  const writesOnScrolling = chars <= LONG_CHARS && writers.some((code) => WATCHES_SCROLLING.test(code));
  const mayExtend = isSimple || loaders.length > 0 || writesOnScrolling;
  // Most pages end here, having cost one pass over their scripts.
  if (chars >= SHORT_CHARS && !mayExtend) return undefined;

  const content = contentOf(html);
  if (chars < (isSimple ? LONG_CHARS : SHORT_CHARS) && hasContentFrame(content, chars))
    return "a frame holds its content";
  if (scripts.length === 0) return undefined;
  const vacancies = vacanciesIn(content);
  const isFilled = ({ id, saysLoading }: Vacancy): boolean =>
    id !== "" && mentions(saysLoading || chars < SHORT_CHARS ? writers : loaders, id);
  if (vacancies.some(isFilled)) return "a script fills in part of it";
  const hasExternalScript = scripts.includes("");
  if (isSimple && hasExternalScript) {
    const isGap = ({ id, tag, saysLoading }: Vacancy): boolean => saysLoading || (id !== "" && tag !== "p");
    if (vacancies.some(isGap)) return "a script may fill a gap in it";
    if (customElementsIn(content).length > 0) return "custom elements hold its content";
  }
  return chars < SHORT_CHARS
    ? evidenceInShortPage({ html, content, scripts, vacancies, chars }, document.markdown)
    : undefined;
}

function evidenceInShortPage(
  page: { html: string; content: string; scripts: string[]; vacancies: Vacancy[]; chars: number },
  markdown: string,
): string | undefined {
  const { html, content, scripts, vacancies, chars } = page;
  // React has sent what its placeholders stand for, later in the same HTML.
  const isStreamed = content.includes('<template id="B:');
  if (!isStreamed && LOADING_TEXT.test(content)) return "it says that it is loading";
  if (LOADS_FRAGMENT.test(content)) return "parts of it are loaded separately";
  if (vacancies.some(({ tag }) => tag.includes("-"))) return "custom elements hold its content";
  if (scripts.some((code) => code.length < MAX_SCRIPT_CHARS && code.includes("attachShadow")))
    return "it has shadow roots";
  if (vacancies.some(({ tag, id }) => tag === "main" || tag === "tbody" || MOUNT_POINT.test(id)))
    return "it is an empty shell";
  if (/\{\{ ?[\w.]+ ?\}\}/.test(markdown.replace(/```[^`]*```|`[^`]*`/g, ""))) return "it is an unfilled template";
  if (chars >= THIN_CHARS) return undefined;

  if (ASKS_FOR_SCRIPTS.test(html)) return "it asks for JavaScript";
  if (!isStreamed && LOADING_MARK.test(content)) return "it says that it is loading";
  if (scripts.some((code) => REPLACES_PAGE.test(code))) return "a script writes it";
  if (vacancies.some(({ tag, id }) => id !== "" || tag === "article")) return "it is an empty shell";
  return chars < EMPTY_CHARS && markdown.length < SHORT_CHARS ? "its HTML holds almost no text" : undefined;
}

function proseChars(markdown: string): number {
  if (markdown.length > LONG_CHARS * 3) return markdown.length;
  return singleSpaced(markdown.replace(/^#.*|\]\([^()]*\)/gm, "")).length;
}

function mentions(scripts: string[], id: string): boolean {
  if (scripts.length === 0) return false;
  const name = new RegExp(`["'\`#]${id}["'\` ]|(?:^|[\\s;({>])${id}\\.\\w`);
  return scripts.some((code) => name.test(code));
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
    if (id || loading || tag !== "div") vacancies.push({ tag, id, saysLoading: loading !== undefined });
    if (vacancies.length === MAX_CANDIDATES) break;
  }
  return vacancies;
}

function customElementsIn(content: string): string[] {
  return (content.match(/<[a-z]{1,20}-[\w-]{1,40}(?=[\s>])/gi) ?? []).filter((tag) => !NOT_CONTENT.test(tag));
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
    // Beside real text, another site's frame is most often a widget, unless it is as tall as a page.
    const isTall = Number(/\bheight[=:] ?["']?(\d+)/i.exec(attributes)?.[1]) >= TALL_FRAME_PIXELS;
    if (chars < THIN_CHARS || isTall || !/^(?:https?:)?\/\//i.test(source)) return true;
  }
  return false;
}

/** What a `#fragment` may do to the page: `any` if one of its own scripts writes content by it, `route` if it has scripts. */
export function fragmentsThatMatter(html: string, scripts: string[]): "any" | "route" | undefined {
  // A loader may give scripts a type of its own, and run them later.
  if (!/<script/i.test(html)) return undefined;
  return scripts.some((code) => code.includes(READS_FRAGMENT) && WRITES_CONTENT.test(code)) ? "any" : "route";
}
