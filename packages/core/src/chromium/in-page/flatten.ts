import type { Watcher } from "./watcher.ts";

export interface Flattened {
  head: string;
  /** Each content frame leaves `<!--frame:N-->` before its empty tag here, and is held under the key `frame:N`. */
  body: string;
  frames: number;
  language: string;
  contentType: string;
  isTooLarge: boolean;
}

/** The frame's displayed content as plain HTML, with absolute links. `withValues` puts what fields hold in their place. */
export function flatten(
  watcher: Watcher,
  { maxChars, withValues }: { maxChars: number; withValues: boolean },
): Flattened {
  const DROPPED = /^(?:script|style|noscript|template|link|meta|base|canvas|source)$/;
  const EMBEDDED = /^(?:svg|iframe|frame|video|audio|object|embed)$/;
  const POPUP_NOTE = '[class*="footnote" i], [class*="sidenote" i], [class*="refbody" i]';
  const MAX_ICON_CHARS = 1500;
  const VOID = /^(?:area|br|col|hr|img|input|wbr)$/;
  const KEPT_SCRIPTS = 'script[type="application/ld+json"], script[type^="math/tex"]';
  const NOT_CONTENT =
    /\b(?:ads?|advert\w*|doubleclick|googlesyndication|safeframe|consent|cmp|sp_message|\w*captcha|youtube|vimeo|player|livechat|intercom)(?:\b|_)/i;
  const escapeText = (text: string): string => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  const boundedText = (text: string): string => escapeText(text.slice(0, maxChars + 1));
  const escapeValue = (text: string): string => escapeText(text).replace(/"/g, "&quot;");

  // Folded panels are content, although they are not displayed until their heading is clicked.
  const CLOSED_HEADINGS =
    '[aria-controls][aria-expanded="false"]:not([aria-haspopup], [role="combobox"], nav *, header *)';
  const panelOf = (heading: Element): Element | null =>
    (heading.getRootNode() as Document).getElementById(heading.getAttribute("aria-controls") ?? "");
  const folded = new Set([
    ...watcher.queryAll(CLOSED_HEADINGS).map(panelOf),
    ...watcher.queryAll('[role="tabpanel"], [hidden="until-found"]'),
  ]);

  function attributesOf(element: Element): string {
    let result = "";
    for (const { name, value } of element.attributes) {
      // What is left is displayed, so attributes that would hide it mislead.
      if (/^(?:hidden|style|srcdoc|on.*)$|[^\w:-]/.test(name) || value.length > 20_000) continue;
      if (name === "value" && element.matches('[type="password"]')) continue;
      const resolved = /^(?:href|src|data)$/.test(name) && !value.startsWith("#") && Reflect.get(element, name);
      result += ` ${name}="${escapeValue(typeof resolved === "string" ? resolved : value)}"`;
    }
    // A script sets what a field shows, and not its attribute.
    const isFilled = element instanceof HTMLInputElement && element.readOnly && element.type !== "password";
    return isFilled ? ` value="${escapeValue(element.value.slice(0, 20_000))}"${result}` : result;
  }

  /** How an item is counted, unless by numbers or bullets. Legal texts often draw "(a)" with a counter. */
  function countingOf(item: Element, { listStyleType }: CSSStyleDeclaration): string | undefined {
    const isDrawn = listStyleType === "none" && item.parentElement?.localName === "ol";
    const marker = isDrawn ? getComputedStyle(item, "::before").content : listStyleType;
    return /(?:lower|upper)-(?:alpha|latin|roman)/.exec(marker)?.[0] ?? (isDrawn ? "none" : undefined);
  }

  /** Style sheets stay behind, so what they say about the meaning of the text goes into the markup. */
  function styleOf(element: Element, name: string, style: CSSStyleDeclaration): string {
    const { display, verticalAlign, whiteSpace } = style;
    const counting = name === "li" && countingOf(element, style);
    // Link checkers' style sheets strike a link to say that it is dead.
    const isStruck = style.textDecorationLine.includes("line-through") && name !== "a";
    const isCell = /^t(?:able|body|head|foot|r|d|h)$/.test(name);
    const columns = display === "grid" ? style.gridTemplateColumns.split("px").length - 1 : 0;
    const declarations = [
      isStruck && "text-decoration:line-through",
      counting && `list-style-type:${counting}`,
      /^(?:super|sub)$/.test(verticalAlign) && `vertical-align:${verticalAlign}`,
      !isCell && /^table(?:-row|-cell)?$/.test(display) && `display:${display}`,
      columns > 1 && `grid-template-columns:repeat(${columns},1fr)`,
      name === "div" && whiteSpace.startsWith("pre") && !element.closest("pre") && `white-space:${whiteSpace}`,
    ].filter(Boolean);
    return declarations.length > 0 ? ` style="${declarations.join(";")}"` : "";
  }

  /** Moved off the page, or too small to read. A carousel's track also starts far off, but reaches into sight. */
  function isOutOfSight(element: Element, { left, top, fontSize }: CSSStyleDeclaration): boolean {
    if (Number.parseFloat(fontSize) <= 1) return element.childElementCount === 0 && element.textContent?.trim() !== "";
    if (!(Number.parseFloat(left) <= -1000 || Number.parseFloat(top) <= -1000)) return false;
    const { right, bottom } = element.getBoundingClientRect();
    return right + scrollX < 0 || bottom + scrollY < 0;
  }

  /** A tick or a cross is known by its name or its few lines. A drawing's text is left out. */
  function iconOf(svg: Element): string {
    const parts = svg.innerHTML.length <= MAX_ICON_CHARS ? [...svg.children] : [];
    const shapes = parts.filter(({ localName }) => /^(?:use|path|line|polyline|title)$/.test(localName));
    const written = shapes.map((shape) => {
      const text = shape.localName === "title" ? escapeText(shape.textContent ?? "") : "";
      return `<${shape.localName}${attributesOf(shape)}>${text}</${shape.localName}>`;
    });
    return `<svg${attributesOf(svg)}>${written.join("")}</svg>`;
  }

  function embeddedOf(element: Element, name: string): string {
    if (name === "svg") return iconOf(element);
    if (name === "iframe" || name === "frame") return frameMark(element);
    // Enough of a player or a file for a link to it.
    const source = element.querySelector("source");
    return `<${name}${attributesOf(element)}>${source ? `<source${attributesOf(source)}>` : ""}</${name}>`;
  }

  let frames = 0;
  function frameMark(frame: Element): string {
    const { width, height } = frame.getBoundingClientRect();
    const address = (frame.getAttribute("src") ?? "").split("?")[0];
    if (width < 100 || height < 50) return "";
    const tag = `<iframe${attributesOf(frame)}></iframe>`;
    if (NOT_CONTENT.test(`${frame.id} ${frame.className} ${address}`)) return tag;
    watcher.held.set(`frame:${frames}`, new WeakRef(frame));
    return `<!--frame:${frames++}-->${tag}`;
  }

  /** The markup of an element whose children are not walked. Undefined for any other. */
  function leafOf(element: Element, name: string, style: CSSStyleDeclaration): string | undefined {
    if (name === "math" || (name === "script" && element.matches(KEPT_SCRIPTS))) {
      return element.outerHTML.replace(/<!--frame:/g, "<!--");
    }
    if (DROPPED.test(name)) return "";
    const isHidden = style.display === "none" || isOutOfSight(element, style);
    if (isHidden && element !== document.body && !folded.has(element)) return hiddenNoteOf(element);
    const isVisible = style.visibility === "visible";
    if (EMBEDDED.test(name)) return isVisible ? embeddedOf(element, name) : "";
    return withValues && isVisible ? fieldValueOf(element) : undefined;
  }

  /** Extraction reads a hidden note if it belongs to a mark beside it. */
  function hiddenNoteOf(element: Element): string {
    const isNote = element instanceof HTMLSpanElement && element.matches(POPUP_NOTE);
    return isNote ? `<span hidden class="footnote">${boundedText(element.textContent)}</span>` : "";
  }

  function fieldValueOf(element: Element): string | undefined {
    const value = watcher.shownValueOf(element);
    if (value === undefined || element.matches('[type="submit"], [type="button"]')) return undefined;
    return value.includes("\n") ? `<pre>${boundedText(value)}</pre>` : ` <span>${boundedText(value)}</span> `;
  }

  /** An element as markup and the nodes that are still to be written, in order. */
  function partsOf(element: Element): (Node | string)[] {
    // A form's fields shadow its properties by their names.
    const name = element instanceof HTMLFormElement ? "form" : element.localName;
    const style = getComputedStyle(element);
    const leaf = leafOf(element, name, style);
    if (leaf !== undefined) return [leaf];
    const tag = /^(?:body|frameset|xmp|plaintext)$/.test(name) ? "div" : name;
    // Boxes that only a style sheet sets apart need markup that says so.
    const isBox = /^(?:block|flex|grid)$/.test(style.display);
    const wraps = isBox && tag.includes("-");
    const gap = isBox && /^(?:span|a|b|strong|small|label|time)$/.test(tag) && !element.closest("pre") ? " " : "";
    const opening = `${gap}<${tag}${attributesOf(element)}${styleOf(element, name, style)}>${wraps ? "<div>" : ""}`;
    if (VOID.test(tag)) return [opening];
    // Pages hide their whole body against flicker, until a script that may have been refused shows it.
    const isShown =
      style.visibility === "visible" || getComputedStyle(document.body ?? element).visibility !== "visible";
    const children = [...watcher.childrenOf(element)].filter((child) => isShown || child instanceof Element);
    return [opening, ...children, `${wraps ? "</div>" : ""}</${tag}>${gap}`];
  }

  let body = "";
  // A stack in place of recursion, since scripts can nest elements without limit.
  const stack: (Node | string)[] = [document.body ?? document.documentElement ?? ""];
  for (let node = stack.pop(); node !== undefined && body.length <= maxChars; node = stack.pop()) {
    if (typeof node === "string") body += node;
    else if (node instanceof Text) body += boundedText(node.data);
    else if (node instanceof Element && !watcher.dismissed.has(node)) {
      for (const part of partsOf(node).reverse()) stack.push(part);
    }
  }

  const METADATA = `meta[name], meta[property], meta[itemprop], link[rel], ${KEPT_SCRIPTS}`;
  const head = [...(document.head?.querySelectorAll(METADATA) ?? [])]
    .map((each) => (each.localName === "script" ? each.outerHTML : `<${each.localName}${attributesOf(each)}>`))
    .join("");
  const isTooLarge = body.length + head.length > maxChars;
  return {
    head: isTooLarge ? "" : `<title>${escapeText(document.title.slice(0, 2000))}</title>${head}`,
    body: isTooLarge ? "" : body,
    frames,
    language: /^[\w-]*/.exec(document.documentElement?.lang ?? "")?.[0] ?? "",
    contentType: document.contentType,
    isTooLarge,
  };
}
