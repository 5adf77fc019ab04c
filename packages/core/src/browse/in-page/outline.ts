import type { Watcher } from "../../chromium/index.ts";
import type { ScriptedRole } from "./elements.ts";
import type { OutlineHelpers } from "./helpers.ts";
import type { OutlineLine } from "./lines.ts";

/** An element whose classes changed since the last outline. */
export interface ClassChange {
  ref?: string;
  words: string;
  /** Such as `+active -dim`. */
  change: string;
}

export interface FrameOutline {
  /** One line each: the letters of its kind and its place, `n` for navigation or `-`, then its text. */
  lines: string;
  /** The refs of the frame elements, in the order of their lines. */
  frames: string[];
  classChanges: ClassChange[];
  nextRef: number;
  title: string;
  contentType: string;
  isCut: boolean;
}

/** What an element takes over from those around it. */
interface Surroundings {
  depth: number;
  cursor: string;
  /** Its words are said elsewhere, as a field's name or value. */
  isMuted: boolean;
  isInControl: boolean;
  /** Inside a widget that has a line of its own, where only options and buttons matter. */
  isInWidget: boolean;
  /** Inside a cell, whose blocks stay on the line of its row. */
  isInCell: boolean;
  /** Its parent lays its children out side by side. */
  isInRow: boolean;
}

/** Lists what a frame displays, and gives each thing that can be acted on a ref that lasts as long as it does. */
export function outlineFrame(
  watcher: Watcher,
  { nextRef, maxLines, maxChars }: { nextRef: number; maxLines: number; maxChars: number },
  helpers: OutlineHelpers,
): FrameOutline {
  const SKIPPED = /^(?:script|style|noscript|template|head|datalist|option|optgroup|annotation|defs|title|desc)$/;
  const FIELD_ROLES = /^(?:textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton|file)$/;
  const PASSING_CLASS = /hover|focus|ripple|touched|dirty|pristine|animat|transition/i;
  const NAVIGATION = `nav, aside, :is(header, footer):not(main *, article *), [role="navigation"], [role="banner"],
    [role="contentinfo"], [role="complementary"]`;
  const MAX_NAME_CHARS = 150;
  const MAX_CELL_CHARS = 150;
  const MAX_BOX_CHARS = 60;
  const MAX_DEPTH = 600;
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const describer = helpers.createDescriber(watcher, reader);
  const widgets = helpers.findWidgets(watcher);
  const grids = helpers.createGrids(watcher);
  const writer = helpers.createLineWriter(maxLines, maxChars);
  const { lines, withoutRefs } = writer;
  const frames: string[] = [];
  const viewArea = innerWidth * innerHeight;
  /** Where a field took its name from the text that follows it. */
  const captions = new Map<OutlineLine, string>();

  function refOf(element: Element): string {
    let ref = watcher.refs.get(element);
    if (!ref) {
      ref = `e${nextRef++}`;
      watcher.refs.set(element, ref);
      watcher.held.set(ref, new WeakRef(element));
    }
    return ref;
  }

  function lineFor(element: Element, role: string, name: string, details: string): OutlineLine {
    const shown = name.length > MAX_NAME_CHARS ? `${name.slice(0, MAX_NAME_CHARS - 1)}…` : name;
    const text = `${role} "${withoutRefs(shown.replace(/"/g, "'"))}" [ref=${refOf(element)}]${withoutRefs(details)}`;
    return writer.lineAt(element, "e", text);
  }

  /** `fields` are the controls that `element` stands for or is. The first label among them is its name. */
  function addField(element: Element, fields: (Element | undefined)[], role: string, details: string): void {
    writer.endLine();
    const [field = element, ...others] = fields.filter((each) => each !== undefined);
    const label = [field, ...others].map(namer.labelOf).find(Boolean);
    const { name, isCaption } = label ? { name: label, isCaption: true } : namer.guessFieldName(field);
    const isSaidByName = isCaption && name.length <= MAX_NAME_CHARS;
    const hint = field.getAttribute("placeholder")?.replace(/\s+/g, " ").trim();
    const showsHint = hint && hint !== name && !(field as HTMLInputElement).value;
    const line = lineFor(element, role, name, details + (showsHint ? ` placeholder=${JSON.stringify(hint)}` : ""));
    const previous = lines.at(-1)?.text;
    const isOwnLabel = field.hasAttribute("aria-labelledby") && previous?.startsWith(`clickable "${name}" `);
    if (isSaidByName && (previous === name || isOwnLabel)) lines.pop();
    else if (isSaidByName) captions.set(line, name);
    lines.push(line);
  }

  function addEditor(editor: Element, input: Element): void {
    const { text, isPartial } = reader.drawnLinesOf(editor);
    const fields = [widgets.nativeOf.get(editor), input, editor];
    if (widgets.isTerminal(input)) {
      addField(editor, fields, "textbox", "");
      writer.addText(text, editor, true);
      writer.endLine();
    } else
      addField(editor, fields, "textbox", (isPartial ? " [only the lines in view]" : "") + describer.valueDetail(text));
  }

  /** Adds the line of a field or a frame, whose children do not matter. Says whether the element was one. */
  function addLeaf(element: Element, role: string | undefined): boolean {
    if (element.localName === "iframe" || element.localName === "frame") {
      if (element.clientWidth < 20 || element.clientHeight < 20) return true;
      writer.endLine();
      frames.push(refOf(element));
      lines.push(writer.lineAt(element, "f", ""));
      return true;
    }
    const input = widgets.inputOf.get(element);
    if (input) {
      addEditor(element, input);
      return true;
    }
    // Styled checkboxes and file pickers hide the real field, and are worked through its label.
    const labelled = element instanceof HTMLLabelElement ? element.control : null;
    const standsIn =
      labelled?.matches('[type="checkbox"], [type="radio"], [type="file"]') &&
      !labelled.checkVisibility({ visibilityProperty: true }) &&
      !widgets.widgetOf.has(labelled);
    const field = labelled && standsIn ? labelled : element;
    const fieldRole = standsIn ? describer.roleOf(field) : role;
    if (!fieldRole || !FIELD_ROLES.test(fieldRole)) return false;
    if (!field.matches("input, select, textarea, [contenteditable]")) return false;
    addField(element, [widgets.nativeOf.get(field), field], fieldRole, describer.detailsOf(field));
    return true;
  }

  function deservesRef(
    element: Element,
    { role, isCertain }: ScriptedRole,
    inner: OutlineLine[],
    isSimple: boolean,
  ): boolean {
    const { width, height } = element.getBoundingClientRect();
    const share = (width * height) / viewArea;
    const elements = inner.filter(({ kind }) => kind === "e" || kind === "f");
    if (share === 0) return false;
    if (role === "dropzone") return share <= 2 / 3 && !inner[0]?.text.startsWith('textbox "');
    if (role === "focusable") return elements.length === 0;
    if (role === "clickable" && inner.length > 0 && elements.length === inner.length) return false;
    if (isCertain) return true;
    const isFrameworkPart = inner.length === 0 && /resize|scroll/i.test(element.getAttribute("class") ?? "");
    // A listener on something large is there for its descendants.
    return isSimple && share <= 1 / 3 && !isFrameworkPart;
  }

  /** Turns the lines from `start` on, which are an element's content, into that element's line. */
  function wrap(element: Element, start: number, role: string, scripted: ScriptedRole | undefined): void {
    const inner = lines.slice(start);
    const texts = inner.filter(({ kind }) => kind === "t" || kind === "h");
    const words = texts.map(({ kind, text }) => (kind === "h" ? text.replace(/^#+ /, "") : text.trim()));
    const content = words.join(" ").trim();
    const isSimple =
      content.length <= MAX_NAME_CHARS && texts.length === inner.length && !(role === "focusable" && texts.length > 1);
    if (scripted && !deservesRef(element, scripted, inner, isSimple)) return;
    // Permalinks beside headings only repeat where the reader already is.
    if (role === "link" && /^[¶#§]$/.test(content)) return void lines.splice(start);
    const native = widgets.nativeOf.get(element);
    const label = namer.labelOf(element) || (native ? namer.labelOf(native) : "");
    const guess = (): string =>
      FIELD_ROLES.test(role) ? namer.guessFieldName(element).name : namer.guessName(element);
    const name =
      label ||
      (isSimple || content.length <= MAX_BOX_CHARS ? content : `${content.slice(0, MAX_BOX_CHARS)}…`) ||
      guess();
    const addsToLabel = label && isSimple && content && !label.toLowerCase().includes(content.toLowerCase());
    const line = lineFor(element, role, name, describer.detailsOf(element) + (addsToLabel ? ` ${content}` : ""));
    if (FIELD_ROLES.test(role)) captions.set(line, name);
    lines.splice(start, isSimple ? inner.length : 0, line);
  }

  /** Gives a ref to a list that draws only some of its rows, and to a pane that scrolls and has no ref inside. */
  function addPane(element: Element, start: number, rowCount: string | undefined): void {
    const hasRef = (): boolean => lines.slice(start).some(({ kind }) => kind === "e");
    if (!rowCount && (lines.length === start || hasRef())) return;
    const name = namer.labelOf(element);
    lines.splice(start, 0, lineFor(element, rowCount ? "list" : "pane", name, ` [${rowCount ?? "scrolls"}]`));
  }

  function scrolls(element: Element, style: CSSStyleDeclaration): boolean {
    if (style.overflow === "visible" || element === document.body || element.localName === "pre") return false;
    if (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 20) return true;
    return /auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 20;
  }

  function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
    if (style.display === "none" || element.hasAttribute("inert") || widgets.widgetOf.has(element)) return true;
    if (/^(?:inline|contents)/.test(style.display) || element === document.body || element.localName === "input")
      return false;
    return style.contentVisibility === "hidden" || (style.overflowY === "hidden" && element.clientHeight === 0);
  }

  /** A label's words are said once, as its field's name, unless they are too many for that. */
  function namesField(element: Element): boolean {
    const field = element instanceof HTMLLabelElement ? element.control : null;
    if (!field?.matches(":not([aria-label], [aria-labelledby])")) return false;
    return (field.checkVisibility() || widgets.widgetOf.has(field)) && namer.labelOf(field).length <= MAX_NAME_CHARS;
  }

  /** How an element's text sits among the text around it. A box is a short block that may have others beside it. */
  function flowOf(element: Element, display: string, around: Surroundings): "inline" | "cell" | "box" | "block" {
    if (display === "table-cell" || /^(?:(?:grid)?cell|\w+header)$/.test(element.getAttribute("role") ?? ""))
      return "cell";
    if (element.localName === "br") return "block";
    if (/^(?:inline|contents|math|ruby)/.test(display) || (around.isInCell && !element.matches('li, tr, [role="row"]')))
      return "inline";
    const isShort = around.isInRow && element.childElementCount < 2 && element.textContent.length <= MAX_BOX_CHARS;
    return isShort ? "box" : "block";
  }

  /** A cell with much text is a page's layout, and keeps its blocks. A grid's row may wrap its cells in groups. */
  function keepsOneLine(element: Element, flow: string, around: Surroundings): boolean {
    if (flow === "cell") return element.textContent.trim().length <= MAX_CELL_CHARS;
    return around.isInCell || element.getAttribute("role") === "row";
  }

  function isBesidePrevious(element: Element): boolean {
    const previous = element.previousElementSibling?.getBoundingClientRect();
    return previous !== undefined && element.getBoundingClientRect().top < previous.bottom - 1;
  }

  function scriptedRoleOf(element: Element, cursor: string, around: Surroundings): ScriptedRole | undefined {
    if (around.depth === 0 || (element instanceof HTMLLabelElement && element.control)) return undefined;
    if (around.isInWidget && !element.matches("li:not(:has(input, textarea))")) return undefined;
    const isInherited = cursor === around.cursor || cursor === "auto" || around.isInControl;
    const scripted = describer.scriptedRoleOf(element, isInherited ? "" : cursor);
    return around.isInControl && scripted?.role === "hoverable" ? undefined : scripted;
  }

  function visit(element: Element, around: Surroundings): void {
    // A form's fields shadow its properties by their names.
    const name = element instanceof HTMLFormElement ? "form" : element.localName;
    if (writer.isFull() || around.depth > MAX_DEPTH || SKIPPED.test(name)) return;
    const style = getComputedStyle(element);
    const children = isHidden(element, style) ? undefined : grids.childrenOf(element);
    if (!children) return;
    const isShown = style.visibility === "visible";
    const native = widgets.nativeOf.get(element);
    const isListWidget = native instanceof HTMLSelectElement;
    const isPartOfWidget = around.isInWidget && element.matches('[role="combobox"], [role="textbox"], input, textarea');
    const role = isShown && !isListWidget && !isPartOfWidget ? describer.roleOf(element) : undefined;
    if (isListWidget) addField(element, [native, element], "combobox", describer.detailsOf(native));
    else if (isShown && addLeaf(element, role)) return;
    else if (name === "textarea") return;

    const { display, cursor } = style;
    const scripted = isShown && !role && !isListWidget ? scriptedRoleOf(element, cursor, around) : undefined;
    const shownRole = role ?? scripted?.role;
    const level = /^h([1-6])$/.exec(name)?.[1];
    const flow = flowOf(element, display, around);
    const standsAlone = shownRole !== undefined || level !== undefined || flow === "block";
    if (standsAlone || (flow === "box" && !isBesidePrevious(element))) writer.endLine();
    else if (flow !== "inline") writer.separate(" | ", { once: flow === "box" });
    else if (display !== "inline" && display !== "contents") writer.separate(" ");

    const isDialog = name === "dialog" || /dialog$/.test(element.getAttribute("role") ?? "");
    const isPane = flow === "block" && scrolls(element, style);
    const rowCount = flow === "block" ? grids.rowCountOf(element, isPane) : undefined;
    const inside: Surroundings = {
      depth: around.depth + 1,
      cursor,
      isMuted: (around.isMuted || isListWidget || namesField(element)) && !role && !(scripted && around.isInWidget),
      isInControl: around.isInControl || role !== undefined,
      isInWidget: around.isInWidget || isListWidget,
      isInCell: keepsOneLine(element, flow, around),
      isInRow: display === "grid" || (display === "flex" && style.flexDirection === "row"),
    };
    const start = lines.length;
    const isNavigation = flow === "block" && element.matches(NAVIGATION);
    if (isNavigation) writer.navigationDepth++;
    if (isDialog) writer.dialogDepth++;
    if (name === "img" && isShown && !around.isMuted) writer.addText(` ${element.getAttribute("alt") ?? ""} `, element);
    const isFolded = name === "details" && !element.hasAttribute("open");
    const showsText = isShown && !inside.isMuted && !isFolded;
    const isCode = showsText && style.whiteSpaceCollapse !== "collapse";
    for (const child of children) {
      if (child instanceof Element && (!isFolded || child.localName === "summary")) visit(child, inside);
      else if (child instanceof Text && showsText) writer.addText(child.data, child, isCode);
    }
    if (standsAlone) writer.endLine();

    const first = lines[start];
    if (level && first?.kind === "t")
      lines[start] = { ...first, kind: "h", text: `${"#".repeat(+level)} ${first.text}` };
    if (shownRole && !rowCount) wrap(element, start, shownRole, scripted);
    if (isPane || rowCount) addPane(element, start, rowCount);
    if (isDialog) writer.dialogDepth--;
    if (isNavigation) writer.navigationDepth--;
  }

  function describeClassChange([element, before]: [Element, string]): ClassChange[] {
    const old = before.split(/\s+/).filter(Boolean);
    const added = [...element.classList].filter((name) => !old.includes(name)).map((name) => `+${name}`);
    const removed = old.filter((name) => !element.classList.contains(name)).map((name) => `-${name}`);
    const change = [...added, ...removed].filter((name) => !PASSING_CLASS.test(name)).join(" ");
    if (!change || !element.checkVisibility()) return [];
    const words = element.matches("html, body") ? "the page" : reader.wordsOf(element) || namer.guessName(element);
    return [{ ref: watcher.refs.get(element), words: withoutRefs(words), change: withoutRefs(change.slice(0, 200)) }];
  }

  const root = document.body ?? document.documentElement;
  const outermost = { isMuted: false, isInControl: false, isInWidget: false, isInCell: false, isInRow: false };
  if (root) visit(root, { depth: 0, cursor: "auto", ...outermost });
  writer.endLine();
  const repeatsCaption = (line: OutlineLine, index: number): boolean =>
    line.kind === "t" && captions.get(lines[index - 1] ?? line) === line.text;
  return {
    lines: lines
      .filter((line, index) => !repeatsCaption(line, index))
      .map(({ kind, place, isNavigation, text }) => kind + place + (isNavigation ? "n" : "-") + text)
      .join("\n"),
    frames,
    classChanges: watcher.takeClassChanges().flatMap(describeClassChange),
    nextRef,
    title: String(document.title).slice(0, 500),
    contentType: document.contentType,
    isCut: writer.isFull(),
  };
}
