import { Mark, type PageBlock } from "../blocks/types.ts";
import { attribute, closest, type Element } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";
import { contentElements, type DiagnosedPage, isWidget, soleText } from "./content.ts";
import { isMarkedBusy, LOADING_WORDS, loadsFragment } from "./placeholders.ts";

// The less text a page has, the weaker the evidence may be. Sizes count all text but headings.
const EMPTY_CHARS = 80;
const THIN_CHARS = 400;
const SHORT_CHARS = 1500;
const LONG_CHARS = 6000;
const MAX_CANDIDATES = 200;
const MIN_MENU_LINKS = 8;
const MIN_TEMPLATE_SLOTS = 2;
const TALL_FRAME_PIXELS = 600;
const SIMPLE_PAGE = { maxScripts: 2, maxHtmlChars: 30_000 };
// A longer inline script is a library or a theme, which does a bit of everything.
const MAX_SCRIPT_CHARS = 4000;

const LOADING = new RegExp(String.raw`^(?:${LOADING_WORDS}|scroll (?:down )?(?:to|for))[^.]{0,30}(?:\.{3})?$`, "i");
const SENTENCE_END = /[^.][.!?。！？]["”)]?$/;
const NO_CONTENT = new RegExp(`${LOADING_WORDS}|©|copyright|rights reserved|cookie|javascript`, "i");
const FRAME_TAG = /^(?:header|footer|nav|aside|noscript)$/;
const CONTAINER = /^(?:div|section|article|main|ul|ol|dl|table|tbody|p)$|-/;
const TEXT_BOX = /^(?:div|p|span|section|td|li|main|article)$/;
const TEMPLATE_SLOT = /\{\{ ?[\w.]+ ?\}\}/;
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
const EMBEDDED_SERVICE =
  /youtu|vimeo|googletagmanager|doubleclick|facebook|twitter|instagram|spotify|soundcloud|about:blank|javascript:/i;

/** The evidence that scripts or frames supply this page's content, or undefined when its HTML is enough. */
export function whyBrowserIsNeeded(
  read: DiagnosedPage,
  scripts: string[],
  hasPlaceholder: boolean,
): string | undefined {
  const { page, shown } = read;
  const chars = shown.reduce((sum, { level, text }) => sum + (level === 0 ? text.length + 1 : 0), 0);
  const writers = scripts.filter((code) => code.length < MAX_SCRIPT_CHARS && WRITES_CONTENT.test(code));
  const loaders = writers.filter((code) => LOADS_DATA.test(code) && !SENDS_FORM.test(code));
  if (scripts.length > 0 && hasPlaceholder) return "a part of it is still to be loaded";
  // What follows a long text on scrolling is most often the next article.
  if (chars <= LONG_CHARS && loaders.some((code) => WATCHES_SCROLLING.test(code))) return "it loads more on scrolling";
  // On a small page with a script or two, a gap in the content is what they are for. On others it is one more widget.
  const isSimple =
    scripts.length <= SIMPLE_PAGE.maxScripts && (page.source.length <= SIMPLE_PAGE.maxHtmlChars || chars < THIN_CHARS);
  const writesOnScrolling = chars <= LONG_CHARS && writers.some((code) => WATCHES_SCROLLING.test(code));
  const mayExtend = isSimple || loaders.length > 0 || writesOnScrolling;
  // Most pages end here, having cost one pass over their scripts.
  if (chars >= SHORT_CHARS && !mayExtend) return undefined;

  const content = contentElements(page);
  if (chars < (isSimple ? LONG_CHARS : SHORT_CHARS) && content.some((element) => isContentFrame(element, chars)))
    return "a frame holds its content";
  if (scripts.length === 0) return undefined;
  const allVacancies = vacanciesIn(content);
  const isFilled = ({ id, saysLoading }: Vacancy): boolean =>
    id !== "" && mentions(saysLoading || chars < SHORT_CHARS ? writers : loaders, id);
  if (allVacancies.some(isFilled)) return "a script fills in part of it";
  const sentence = serverWrittenBlocks(read).find(isSentence);
  const vacancies = sentence ? withoutTemplateSlots(allVacancies, sentence) : allVacancies;
  const hasExternalScript = scripts.includes("");
  if (isSimple && hasExternalScript) {
    const isGap = ({ id, tag, saysLoading }: Vacancy): boolean => saysLoading || (id !== "" && tag !== "p");
    if (vacancies.some(isGap)) return "a script may fill a gap in it";
    if (content.some((element) => /^\w+-/.test(element.tag) && !isWidget({ ...element, attributes: [] })))
      return "custom elements hold its content";
  }
  return chars < SHORT_CHARS ? evidenceInShortPage(read, { content, scripts, vacancies, chars }) : undefined;
}

function evidenceInShortPage(
  { page, shown }: DiagnosedPage,
  {
    content,
    scripts,
    vacancies,
    chars,
  }: { content: Element[]; scripts: string[]; vacancies: Vacancy[]; chars: number },
): string | undefined {
  const saysLoading = (element: Element): boolean =>
    TEXT_BOX.test(element.tag) && LOADING.test(soleText(element) ?? "");
  if (content.some(saysLoading)) return "it says that it is loading";
  if (content.some(loadsFragment)) return "parts of it are loaded separately";
  if (vacancies.some(({ tag }) => tag.includes("-"))) return "custom elements hold its content";
  if (scripts.some((code) => code.length < MAX_SCRIPT_CHARS && code.includes("attachShadow")))
    return "it has shadow roots";
  if (vacancies.some(({ tag, id }) => tag === "main" || tag === "tbody" || MOUNT_POINT.test(id)))
    return "it is an empty shell";
  if (shown.some(hasTemplateSlot)) return "it is an unfilled template";
  if (chars >= THIN_CHARS) return undefined;

  if (page.elements.some(asksForScripts)) return "it asks for JavaScript";
  if (content.some(isMarkedBusy)) return "it says that it is loading";
  if (scripts.some((code) => REPLACES_PAGE.test(code))) return "a script writes it";
  if (vacancies.some(({ tag, id }) => id !== "" || tag === "article")) return "it is an empty shell";
  const headingChars = shown.reduce((sum, { level, text }) => sum + (level > 0 ? text.length : 0), 0);
  const isEmpty = chars < EMPTY_CHARS && headingChars < THIN_CHARS && !hasServerWrittenContent({ page, shown });
  return isEmpty ? "its HTML holds almost no text" : undefined;
}

/** The blocks that say something, on a page whose server also wrote its menus. A shell has neither. */
function serverWrittenBlocks({ page, shown }: Pick<DiagnosedPage, "page" | "shown">): PageBlock[] {
  if (page.links.length < MIN_MENU_LINKS) return [];
  const isInFrame = ({ owner }: PageBlock): boolean => closest(owner, ({ tag }) => FRAME_TAG.test(tag)) !== undefined;
  return shown.filter((block) => block.text !== "" && !NO_CONTENT.test(block.text) && !isInFrame(block));
}

const isSentence = ({ text }: PageBlock): boolean => SENTENCE_END.test(text);

/** A sentence, or a link with words under it, as the one card of a short listing has. */
function hasServerWrittenContent(read: Pick<DiagnosedPage, "page" | "shown">): boolean {
  const blocks = serverWrittenBlocks(read);
  const isDescription = (block: PageBlock, at: number): boolean =>
    block.level === 0 && block.linkChars === 0 && (blocks[at - 1]?.linkChars ?? 0) > 0;
  return blocks.some(isSentence) || blocks.some(isDescription);
}

/** Several empty boxes above the text are a template's places for notices and the like. An application mounts in one. */
function withoutTemplateSlots(vacancies: Vacancy[], { owner }: PageBlock): Vacancy[] {
  const isSlot = ({ tag, id, saysLoading }: Vacancy): boolean => tag === "div" && !saysLoading && !MOUNT_POINT.test(id);
  const above = vacancies.filter((vacancy) => isSlot(vacancy) && vacancy.index < owner.index);
  return above.length < MIN_TEMPLATE_SLOTS ? vacancies : vacancies.filter((vacancy) => !isSlot(vacancy));
}

const hasTemplateSlot = ({ pieces }: PageBlock): boolean =>
  pieces.some(({ text, marks }) => !(marks & Mark.code) && TEMPLATE_SLOT.test(text));

const asksForScripts = ({ tag, children }: Element): boolean =>
  tag !== "script" && children.some((child) => typeof child === "string" && ASKS_FOR_SCRIPTS.test(child));

function mentions(scripts: string[], id: string): boolean {
  if (scripts.length === 0) return false;
  const name = new RegExp(`["'\`#]${id}["'\` ]|(?:^|[\\s;({>])${id}\\.\\w`);
  return scripts.some((code) => name.test(code));
}

interface Vacancy {
  tag: string;
  id: string;
  saysLoading: boolean;
  /** Its position in page order. */
  index: number;
}

/** Containers that are empty, or hold only a word that they are loading. */
function vacanciesIn(content: Element[]): Vacancy[] {
  const vacancies: Vacancy[] = [];
  for (const element of content) {
    const { tag } = element;
    const text = CONTAINER.test(tag) && !tag.startsWith("#") ? soleText(element) : undefined;
    const saysLoading = text !== undefined && LOADING.test(text);
    if ((text !== "" && !saysLoading) || isWidget(element)) continue;
    const id = /^[\w-]{1,100}/.exec(element.id)?.[0] ?? "";
    if (id || saysLoading || tag !== "div") vacancies.push({ tag, id, saysLoading, index: element.index });
    if (vacancies.length === MAX_CANDIDATES) break;
  }
  return vacancies;
}

function isContentFrame(frame: Element, chars: number): boolean {
  if (frame.tag !== "iframe" && frame.tag !== "frame") return false;
  if (attribute(frame, "srcdoc") !== undefined) return true;
  const source = attribute(frame, "src");
  const isSmall = ["width", "height"].some((name) => /^\d{1,2}(?![\d%])/.test(attribute(frame, name) ?? ""));
  if (!source || isSmall || EMBEDDED_SERVICE.test(source) || isWidget(frame)) return false;
  // Beside real text, another site's frame is most often a widget, unless it is as tall as a page.
  const height = attribute(frame, "height") ?? /\bheight: ?(\d+)/i.exec(attribute(frame, "style") ?? "")?.[1] ?? "";
  return chars < THIN_CHARS || Number.parseInt(height, 10) >= TALL_FRAME_PIXELS || !/^(?:https?:)?\/\//i.test(source);
}

/** What a `#fragment` may do to the page: `any` if one of its own scripts writes content by it, `route` if it has scripts. */
export function fragmentsThatMatter({ headElements }: ParsedPage, scripts: string[]): "any" | "route" | undefined {
  // A loader may give scripts a type of its own, and run them later.
  if (!headElements.some(({ tag }) => tag === "script")) return undefined;
  return scripts.some((code) => code.includes(READS_FRAGMENT) && WRITES_CONTENT.test(code)) ? "any" : "route";
}
