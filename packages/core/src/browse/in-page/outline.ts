import type { Watcher } from "../../chromium/index.ts";
import type { createDescriber } from "./elements.ts";

export interface FrameOutline {
  /** One line each: its kind (text, heading, element, frame), its place (dialog, view, outside), then its text. */
  lines: string;
  /** The refs of the frame elements, in the order of their lines. */
  frames: string[];
  nextRef: number;
  title: string;
  contentType: string;
  isCut: boolean;
}

/** Lists what a frame displays, and gives each thing that can be acted on a ref that lasts as long as it does. */
export function outlineFrame(
  watcher: Watcher,
  { nextRef, maxLines, maxChars }: { nextRef: number; maxLines: number; maxChars: number },
  helpers: { createDescriber: typeof createDescriber },
): FrameOutline {
  const SKIPPED = /^(?:script|style|noscript|template|head|datalist|option|optgroup|annotation|defs|title|desc)$/;
  const FIELD_ROLES = /^(?:textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton|file)$/;
  const MAX_NAME_CHARS = 150;
  const MAX_TEXT_CHARS = 5000;
  const MAX_DEPTH = 600;
  const describer = helpers.createDescriber(watcher.passwordFields);
  const lines: { kind: "t" | "h" | "e" | "f"; place: string; text: string }[] = [];
  const frames: string[] = [];
  const range = document.createRange();
  const [width, height] = [innerWidth, innerHeight];
  let charsLeft = maxChars;
  let pending = "";
  let pendingPlace = "o";
  let dialogDepth = 0;
  let isCut = false;

  const noRefs = (text: string): string => text.replace(/\[(?=ref\s*=)/gi, "⟦");
  const placeOf = (box: DOMRect): string =>
    box.bottom <= 0 || box.top >= height || box.right <= 0 || box.left >= width ? "o" : dialogDepth > 0 ? "d" : "v";

  function flush(): void {
    if (pending === "") return;
    const text = pending.replace(/\s+/g, " ").replace(/^[ |]+|(?<![ |])[ |]+$/g, "");
    pending = "";
    if (/^[\s.,;:|·•»›()[\]/–—-]*$/.test(text)) return;
    charsLeft -= Math.min(text.length, MAX_TEXT_CHARS);
    lines.push({ kind: "t", place: pendingPlace, text: noRefs(text.slice(0, MAX_TEXT_CHARS)) });
  }

  function addText(text: string, node: Node): void {
    if (pending === "") {
      if (!/\S/.test(text)) return;
      range.selectNode(node);
      pendingPlace = placeOf(range.getBoundingClientRect());
    }
    if (pending.length < MAX_TEXT_CHARS * 4) pending += text.slice(0, MAX_TEXT_CHARS * 4);
  }

  function refOf(element: Element): string {
    let ref = watcher.refs.get(element);
    if (!ref) {
      ref = `e${nextRef++}`;
      watcher.refs.set(element, ref);
      watcher.held.set(ref, new WeakRef(element));
    }
    return ref;
  }

  function lineFor(element: Element, role: string, name: string, details: string): (typeof lines)[number] {
    const shown = name.length > MAX_NAME_CHARS ? `${name.slice(0, MAX_NAME_CHARS - 1)}…` : name;
    const text = `${role} "${noRefs(shown.replace(/"/g, "'"))}" [ref=${refOf(element)}]${noRefs(details)}`;
    charsLeft -= text.length;
    return { kind: "e", place: placeOf(element.getBoundingClientRect()), text };
  }

  function addField(element: Element, field: Element, role: string): void {
    flush();
    const label = describer.labelOf(field);
    const name = label || describer.guessName(field, true);
    if (lines.at(-1)?.text === name) lines.pop();
    const hint = field.getAttribute("placeholder")?.replace(/\s+/g, " ").trim();
    const showsHint = hint && hint !== name && !(field as HTMLInputElement).value;
    lines.push(
      lineFor(
        element,
        role,
        name,
        `${describer.detailsOf(field)}${showsHint ? ` placeholder=${JSON.stringify(hint)}` : ""}`,
      ),
    );
  }

  /** Turns the lines from `start` on, which are an element's content, into that element's line. */
  function wrap(element: Element, start: number, role: string | undefined, isSurelyClickable: boolean): void {
    const inner = lines.slice(start);
    const content = inner
      .map(({ kind, text }) => (kind === "t" ? text : kind === "h" ? text.replace(/^#+ /, "") : ""))
      .join(" ")
      .trim();
    const isSimple = content.length <= MAX_NAME_CHARS && inner.every(({ kind }) => kind === "t" || kind === "h");
    if (!role) {
      // A listener on something large is there for its descendants.
      const box = element.getBoundingClientRect();
      const area = box.width * box.height;
      if (area === 0 || (!isSurelyClickable && (!isSimple || area > (width * height) / 3))) return;
      if (!content && inner.length > 0) return;
    }
    // Permalinks beside headings only repeat where the reader already is.
    if (role === "link" && /^[¶#§]$/.test(content)) return void lines.splice(start);
    const label = describer.labelOf(element);
    const name =
      label ||
      (isSimple ? content : content.slice(0, 60).trim()) ||
      describer.guessName(element, FIELD_ROLES.test(role ?? ""));
    const extra =
      label && isSimple && content && !label.toLowerCase().includes(content.toLowerCase()) ? ` ${content}` : "";
    const line = lineFor(element, role ?? "clickable", name, describer.detailsOf(element) + extra);
    lines.splice(start, isSimple ? inner.length : 0, line);
  }

  function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
    if (style.display === "none" || element.hasAttribute("inert")) return true;
    if (/^(?:inline|contents)/.test(style.display) || element === document.body || element.localName === "input")
      return false;
    return style.contentVisibility === "hidden" || (style.overflowY === "hidden" && element.clientHeight === 0);
  }

  /** Adds the line of a field or a frame, whose children do not matter. Says whether the element was one. */
  function addLeaf(element: Element, role: string | undefined): boolean {
    if (element.localName === "iframe" || element.localName === "frame") {
      if (element.clientWidth < 20 || element.clientHeight < 20) return true;
      flush();
      frames.push(refOf(element));
      lines.push({ kind: "f", place: placeOf(element.getBoundingClientRect()), text: "" });
      return true;
    }
    // Styled checkboxes and file pickers hide the real field, and are worked through its label.
    const labelled = element instanceof HTMLLabelElement ? element.control : null;
    const standsIn =
      labelled?.matches('[type="checkbox"], [type="radio"], [type="file"]') &&
      !labelled.checkVisibility({ visibilityProperty: true });
    const field = labelled && standsIn ? labelled : element;
    const fieldRole = standsIn ? describer.roleOf(field) : role;
    if (!fieldRole || !FIELD_ROLES.test(fieldRole) || !field.matches("input, select, textarea, [contenteditable]"))
      return false;
    addField(element, field, fieldRole);
    return true;
  }

  function listensForClicks(element: Element, name: string): boolean {
    if (watcher.hasClickListener(element) || (element as HTMLElement).onclick != null) return true;
    // Lists and tables often have one listener for all their rows.
    const list = name === "li" || name === "tr" ? element.parentElement : null;
    return list !== null && [list, list.closest("table") ?? list].some(watcher.hasClickListener);
  }

  function visit(element: Element, depth: number, parentHasPointer: boolean, isMuted: boolean): void {
    isCut ||= lines.length >= maxLines || charsLeft <= 0;
    // A form's fields shadow its properties by their names.
    const name = element instanceof HTMLFormElement ? "form" : element.localName;
    if (isCut || depth > MAX_DEPTH || SKIPPED.test(name)) return;
    const style = getComputedStyle(element);
    if (isHidden(element, style)) return;
    const isShown = style.visibility === "visible";
    const role = isShown ? describer.roleOf(element) : undefined;
    if (isShown && addLeaf(element, role)) return;

    const { display } = style;
    const isInline = name !== "br" && /^(?:inline|contents|math|ruby)/.test(display);
    const field = element instanceof HTMLLabelElement ? element.control : null;
    // A label's words are said once, as its field's name, unless they are too many for that.
    const namesField =
      field?.matches(":not([aria-label], [aria-labelledby])") &&
      field.checkVisibility() &&
      describer.labelOf(field).length <= MAX_NAME_CHARS;
    const hasPointer = style.cursor === "pointer";
    const isSurelyClickable = (hasPointer && !parentHasPointer) || element.hasAttribute("onclick");
    const mayBeClickable = isShown && depth > 0 && !field && (isSurelyClickable || listensForClicks(element, name));
    const level = /^h([1-6])$/.exec(name)?.[1];
    const isDialog = name === "dialog" || /dialog$/.test(element.getAttribute("role") ?? "");
    const isCell = display === "table-cell";
    const standsAlone = role !== undefined || mayBeClickable || level !== undefined || (!isInline && !isCell);

    if (standsAlone) flush();
    else if (pending && display !== "inline" && display !== "contents") pending += isCell ? " | " : " ";
    if (isDialog) dialogDepth++;
    const start = lines.length;
    if (name === "img" && isShown && !isMuted) addText(` ${element.getAttribute("alt") ?? ""} `, element);
    const isFolded = name === "details" && !element.hasAttribute("open");
    const mutes = (isMuted || namesField === true) && !role;
    for (const child of watcher.childrenOf(element)) {
      if (child instanceof Element) {
        if (!isFolded || child.localName === "summary")
          visit(child, depth + 1, hasPointer || role !== undefined, mutes);
      } else if (child instanceof Text && isShown && !mutes && !isFolded) addText(child.data, child);
    }
    if (standsAlone) flush();
    const first = lines[start];
    if (level && first?.kind === "t")
      lines[start] = { ...first, kind: "h", text: `${"#".repeat(Number(level))} ${first.text}` };
    if (role || mayBeClickable) wrap(element, start, role, isSurelyClickable);
    if (isDialog) dialogDepth--;
  }

  const root = document.body ?? document.documentElement;
  if (root) visit(root, 0, false, false);
  flush();
  return {
    lines: lines.map(({ kind, place, text }) => kind + place + text).join("\n"),
    frames,
    nextRef,
    title: String(document.title).slice(0, 500),
    contentType: document.contentType,
    isCut,
  };
}
