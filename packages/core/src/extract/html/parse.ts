import { scan } from "./scan.ts";
import { type Tag, Trait, tagNamed } from "./tags.ts";
import { createElement, type Element, type Node, setChildren, wrap } from "./tree.ts";

/** Deeper elements are attached further up, as browsers do. No text is lost or reordered. */
const MAX_DEPTH = 256;
const MAX_REOPENED = 3;
const HOLDS_HTML = new Set(["foreignobject", "desc", "title", "mi", "mn", "mo", "ms", "mtext", "annotation-xml"]);
const HTML_ONLY = new Set(["span", "br", "img", "sub", "sup", "var", "ruby", "embed", "meta"]);
/** The comments with which React fences a part of the page that may arrive later. */
const BOUNDARY_COMMENT = /^(?:\$[?!~]?|\/\$)$/;
export const BOUNDARY_START = "#boundary-start";
export const BOUNDARY_END = "#boundary-end";

interface Builder {
  root: Element;
  head: Element;
  body: Element;
  /** The open elements, outermost first. The body is always there. */
  open: Element[];
  current: Element;
  openParagraphs: number;
  openForeign: number;
  isXml: boolean;
  classFacts: Map<string, unknown[]>;
}

/** Parses any string into an `html` element with a `head` and a `body`, repairing bad markup much as browsers do. */
export function parseHtml(source: string): Element {
  const html = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
  const head = wrap("head", []);
  const body = wrap("body", []);
  const root = wrap("html", [head, body]);
  const isXml = html.startsWith("<?xml");
  const builder: Builder = {
    root,
    head,
    body,
    open: [body],
    current: body,
    openParagraphs: 0,
    openForeign: 0,
    isXml,
    classFacts: new Map(),
  };
  scan(html, {
    text(text) {
      if (hasBodyBegun(builder) || text.trim()) builder.current.children.push(text);
    },
    comment(text) {
      if (text.length > 2 || !BOUNDARY_COMMENT.test(text)) return;
      append(
        builder.current,
        createElement({ name: text === "/$" ? BOUNDARY_END : BOUNDARY_START, traits: Trait.silent }),
      );
    },
    open: (tag, attributes, selfClosing, start) => openTag(builder, tag, attributes, selfClosing, start),
    close: (tag) => closeTag(builder, tag),
    isForeign: () => foreignDepth(builder) > 0,
  });
  return root;
}

function hasBodyBegun({ body, current }: Builder): boolean {
  return current !== body || body.children.length > 0;
}

function append(parent: Element, child: Element): void {
  child.parent = parent;
  parent.children.push(child);
}

function push(builder: Builder, element: Element): void {
  builder.open.push(element);
  builder.current = element;
  if (element.tag === "p") builder.openParagraphs++;
  else if (element.traits & Trait.foreign) builder.openForeign++;
}

/** Closes the open element at `depth` and all inside it. A depth of 0 stands for none. */
function closeAt(builder: Builder, depth: number): void {
  if (depth === 0) return;
  const { open } = builder;
  while (open.length > depth) {
    const element = open.pop() as Element;
    if (element.tag === "p") builder.openParagraphs--;
    else if (element.traits & Trait.foreign) builder.openForeign--;
  }
  builder.current = open[depth - 1] as Element;
}

/** The depth of the innermost open element that is `wanted`, or 0 if one with a `barrier` trait comes first. */
function depthOf({ open }: Builder, wanted: (element: Element) => boolean, barrier: number): number {
  for (let depth = open.length - 1; depth > 0; depth--) {
    const element = open[depth] as Element;
    if (wanted(element)) return depth;
    if (element.traits & barrier) break;
  }
  return 0;
}

function openTag(builder: Builder, tag: Tag, attributes: string[], selfClosing: boolean, start: number): boolean {
  const { name, traits } = tag;
  if (name === "head") return false;
  if (name === "html" || name === "body") {
    const target = name === "html" ? builder.root : builder.body;
    if (target.attributes.length > 0) return false;
    const { className, classFacts, id } = createElement(tag, attributes);
    Object.assign(target, { attributes, className, classFacts, id });
    return false;
  }
  // A second start tag is taken for the end tag.
  if (name === "select" && closeSelect(builder)) return false;
  closeImplied(builder, tag);
  // Going back half way keeps the structure of whatever lies at the bottom of a very deep page.
  if (builder.open.length >= MAX_DEPTH) closeAt(builder, MAX_DEPTH / 2);
  const element = createElement(tag, attributes, start);
  if (element.className) shareClassFacts(builder, element);
  append(traits & Trait.head && !hasBodyBegun(builder) ? builder.head : builder.current, element);
  if (traits & Trait.void) return false;
  if (selfClosing && (builder.isXml || builder.openForeign > 0 || traits & Trait.foreign)) return false;
  // A browser ignores the slash, and would hide the rest of the page in such an element.
  if (selfClosing && traits & Trait.silent) return false;
  push(builder, element);
  return true;
}

function shareClassFacts({ classFacts }: Builder, element: Element): void {
  const shared = classFacts.get(element.className);
  if (shared) element.classFacts = shared;
  else classFacts.set(element.className, element.classFacts);
}

/** The depth of the drawing or formula whose rules are in force, or 0. Some of their elements hold HTML again. */
function foreignDepth(builder: Builder): number {
  if (builder.openForeign === 0) return 0;
  const depth = depthOf(builder, (open) => (open.traits & Trait.foreign) > 0 || HOLDS_HTML.has(open.tag), 0);
  return HOLDS_HTML.has(builder.open[depth]?.tag ?? "") ? 0 : depth;
}

/** A tag that can only be HTML shows that a drawing's end tag is missing. */
function endsForeignContent({ name, traits }: Tag): boolean {
  return name !== "a" && name !== "font" && ((traits & (Trait.block | Trait.formatting)) > 0 || HTML_ONLY.has(name));
}

function closeForeign(builder: Builder): void {
  for (let depth = foreignDepth(builder); depth > 0; depth = foreignDepth(builder)) closeAt(builder, depth);
}

/** Returns whether a list of options was open. */
function closeSelect(builder: Builder): boolean {
  const isInList = builder.current.tag === "select" || builder.current.tag.startsWith("opt");
  return isInList && closeNamed(builder, "select", Trait.scope);
}

function closeRubyPart(builder: Builder): void {
  if (/^r[tpb]$/.test(builder.current.tag)) closeAt(builder, builder.open.length - 1);
}

/** Closes the elements whose end tags may be left out before `tag`. */
function closeImplied(builder: Builder, tag: Tag): void {
  const { name, traits } = tag;
  if (builder.openForeign > 0 && endsForeignContent(tag)) closeForeign(builder);
  if (traits & Trait.field && name !== "button") closeSelect(builder);
  else if (name === "rt" || name === "rp" || name === "rb") closeRubyPart(builder);
  if (name === "a") closeFormatting(builder, name);
  else if (name === "option" && builder.current.tag === name) closeAt(builder, builder.open.length - 1);
  else if (name === "button") closeNamed(builder, name, Trait.scope);
  if (traits & Trait.tablePart) prepareTablePart(builder, name);
  if (!(traits & Trait.block)) return;
  if (builder.openParagraphs > 0) closeParagraph(builder);
  if (name === "li" || name === "dt" || name === "dd") closeItem(builder, name);
  else if (traits & builder.current.traits & Trait.heading) closeAt(builder, builder.open.length - 1);
}

/** Returns whether such an element was open. */
function closeNamed(builder: Builder, name: string, barrier: number): boolean {
  const depth = depthOf(builder, (open) => open.tag === name, barrier);
  closeAt(builder, depth);
  return depth > 0;
}

function closeParagraph(builder: Builder): void {
  const depth = depthOf(builder, ({ tag }) => tag === "p" || tag === "button" || tag === "noscript", Trait.scope);
  if (builder.open[depth]?.tag === "p") closeAt(builder, depth);
}

/** Ends the list item, term or definition that the next one, `name`, follows. */
function closeItem(builder: Builder, name: string): void {
  const depth = depthOf(builder, (open) => (open.traits & Trait.block) > 0 && open.tag !== "div", Trait.scope);
  const found = builder.open[depth]?.tag;
  if (name === "li" ? found === "li" : found === "dt" || found === "dd") closeAt(builder, depth);
}

/** Leaves open exactly the parent that a row, cell or section needs. */
function prepareTablePart(builder: Builder, name: string): void {
  const isCell = name === "td" || name === "th";
  const isParent = ({ tag }: Element): boolean =>
    tag === "table" ||
    tag === "template" ||
    (isCell && tag === "tr") ||
    ((isCell || name === "tr") && (tag === "tbody" || tag === "thead" || tag === "tfoot"));
  const depth = depthOf(builder, isParent, 0);
  if (depth === 0) return;
  closeAt(builder, depth + 1);
  const { start } = builder.current;
  if (builder.current.tag === "table" && (isCell || name === "tr"))
    openTag(builder, tagNamed("tbody"), [], false, start);
  if (isCell && builder.current.tag !== "tr") openTag(builder, tagNamed("tr"), [], false, start);
}

function closeTag(builder: Builder, tag: Tag): void {
  const { name, traits } = tag;
  if (builder.openForeign > 0 && (name === "p" || name === "br")) closeForeign(builder);
  if (builder.current.tag === name) closeAt(builder, builder.open.length - 1);
  else if (traits & Trait.formatting) closeFormatting(builder, name);
  else if (traits & Trait.heading) {
    const depth = depthOf(builder, (open) => (open.traits & Trait.heading) > 0, Trait.scope);
    closeAt(builder, depth);
  } else {
    const wasOpen = closeNamed(builder, name, barrierOf(tag));
    if (!wasOpen && (name === "p" || name === "br")) append(builder.current, createElement(tag));
  }
}

/** The traits of the open elements that an end tag cannot reach past. */
function barrierOf({ name, traits }: Tag): number {
  if (name === "template" || name === "noscript") return 0;
  if (traits & (Trait.table | Trait.tablePart | Trait.foreign)) return Trait.table;
  const closesBlocks = traits & (Trait.block | Trait.silent | Trait.field) || name.includes("-");
  return closesBlocks ? Trait.scope : Trait.scope | Trait.block;
}

/** Ends a formatting element without ending the blocks and other formatting that were opened inside it. */
function closeFormatting(builder: Builder, name: string): void {
  const depth = depthOf(builder, (open) => open.tag === name, Trait.scope);
  if (depth === 0) return;
  const [formatting, ...inner] = builder.open.slice(depth) as [Element, ...Element[]];
  closeAt(builder, depth);
  const blocks = inner.filter((element) => element.traits & Trait.block);
  for (const block of blocks) block.parent?.children.pop();
  for (const block of blocks.slice(0, MAX_REOPENED)) moveOut(builder, block, formatting);
  for (const block of blocks.slice(MAX_REOPENED)) {
    append(builder.current, block);
    push(builder, block);
  }
  if (blocks.length > 0) return;
  for (const element of inner.filter(({ traits }) => traits & Trait.formatting).slice(0, MAX_REOPENED)) {
    const copy = wrap(element.tag, [], element.attributes);
    append(builder.current, copy);
    push(builder, copy);
  }
}

/** Reopens a block outside the formatting element, with that formatting around what it holds so far. */
function moveOut(builder: Builder, block: Element, formatting: Element): void {
  const held: Node[] = block.children;
  if (held.length > 0) setChildren(block, [wrap(formatting.tag, held, formatting.attributes)]);
  append(builder.current, block);
  push(builder, block);
}
