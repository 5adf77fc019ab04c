import type { TransientText, Watcher } from "../../chromium/index.ts";
import type { ClassChange } from "./class-changes.ts";
import type { ScriptedRole } from "./elements.ts";
import type { OutlineHelpers } from "./helpers.ts";
import type { Flow, ParentLayout } from "./layout.ts";

export interface FrameOutline {
  /** One line each: the letters of its kind and its place, `n` for navigation or `-`, `r` where a record starts, `+` where
   * it goes on or `-`, then its text. */
  lines: string;
  /** The refs of the frame elements, in the order of their lines. */
  frames: string[];
  classChanges: ClassChange[];
  transientTexts: TransientText[];
  nextRef: number;
  title: string;
  contentType: string;
  isCut: boolean;
}

/** What an element takes over from those around it. */
interface Surroundings extends ParentLayout {
  depth: number;
  cursor: string;
  /** Its words are said elsewhere, as a field's name or value. */
  isMuted: boolean;
  isInControl: boolean;
  /** Inside a widget that has a line of its own, where only options and buttons matter. */
  isInWidget: boolean;
}

/** What makes an element a control, if anything does: its markup, a script, or the native list that it stands for. */
interface Roles {
  role?: string;
  scripted?: ScriptedRole;
  isListWidget?: boolean;
}

interface Visited {
  element: Element;
  style: CSSStyleDeclaration;
  flow: Flow;
  roles: Roles;
  /** A heading's level, or 0. */
  level: number;
  /** Whether its text has lines of its own. */
  standsAlone: boolean;
}

/** Walks a frame and lists what it displays: its text, and a line for each thing that can be acted on. */
export function outlineFrame(
  watcher: Watcher,
  { nextRef, maxLines, maxChars }: { nextRef: number; maxLines: number; maxChars: number },
  helpers: OutlineHelpers,
): FrameOutline {
  const SKIPPED = /^(?:script|style|noscript|template|head|datalist|option|optgroup|annotation|defs|title|desc)$/;
  const NAVIGATION = `nav, aside, :is(header, footer):not(main *, article *), [role="navigation"], [role="banner"],
    [role="contentinfo"], [role="complementary"]`;
  const LABELLED =
    '[aria-labelledby]:is([role="combobox"], [role="radiogroup"], [role="slider"], [aria-haspopup="listbox"])';
  const MAX_DEPTH = 600;
  const reader = helpers.createTextReader(watcher);
  const namer = helpers.createNamer(reader);
  const widgets = helpers.findWidgets(watcher);
  const describer = helpers.createDescriber(watcher, reader, widgets);
  const grids = helpers.createGrids(watcher);
  const writer = helpers.createLineWriter(maxLines, maxChars);
  const layout = helpers.createLayoutReader(watcher, widgets);
  const parts = { watcher, reader, namer, describer, widgets, writer };
  const elements = helpers.createElementWriter(parts, nextRef);
  const { lines } = writer;
  const fieldIn = new Map(watcher.queryAll('input[role="combobox"]').map((field) => [widgets.frameOf(field), field]));
  // A click on a label only moves the focus to its field.
  const labels = new Set(watcher.queryAll(LABELLED).flatMap((field) => field.ariaLabelledByElements ?? []));
  let records = 0;

  function scriptedRoleOf(element: Element, cursor: string, around: Surroundings): ScriptedRole | undefined {
    if (around.depth === 0 || (element instanceof HTMLLabelElement && element.control)) return undefined;
    if (labels.has(element) || fieldIn.has(element)) return undefined;
    if (around.isInWidget && !element.matches("li:not(:has(input, textarea))")) return undefined;
    const isInherited = cursor === around.cursor || cursor === "auto" || around.isInControl;
    const scripted = describer.scriptedRoleOf(element, isInherited ? "" : cursor);
    return around.isInControl && scripted?.role === "hoverable" ? undefined : scripted;
  }

  /** Sets an element's text apart from what stands before it on the line. */
  function separate(element: Element, flow: Flow, display: string): void {
    if (flow === "box" && !layout.isBesidePrevious(element)) writer.endLine();
    else if (flow !== "inline") writer.separate(" | ", { once: flow === "box" });
    else if (display !== "inline" && display !== "contents") writer.separate(" ");
  }

  function markHeading(start: number, level: number): void {
    const first = lines[start];
    if (first?.kind === "t") lines[start] = { ...first, kind: "h", text: `${"#".repeat(level)} ${first.text}` };
  }

  function markRecord(start: number): void {
    records++;
    for (const line of lines.slice(start)) line.record = records;
  }

  function visitChildren(
    parent: Element,
    children: Iterable<Node>,
    style: CSSStyleDeclaration,
    inside: Surroundings,
  ): void {
    const isFolded = parent instanceof HTMLDetailsElement && !parent.open;
    const showsText = style.visibility === "visible" && !inside.isMuted && !isFolded;
    const isCode = showsText && style.whiteSpaceCollapse !== "collapse";
    for (const child of children) {
      if (child instanceof Element && (!isFolded || child.localName === "summary")) visit(child, inside);
      else if (child instanceof Text && showsText) writer.addText(child.data, child, isCode);
    }
  }

  /** Writes a field or a frame whole. For anything else, says what it is, so that its content can be walked. */
  function enter(element: Element, style: CSSStyleDeclaration, around: Surroundings): Roles | undefined {
    const native = widgets.nativeOf.get(element);
    if (native instanceof HTMLSelectElement) {
      elements.addField(element, [native, element], "combobox", describer.detailsOf(native));
      return { isListWidget: true };
    }
    const isTextarea = element instanceof HTMLTextAreaElement;
    if (style.visibility !== "visible") return isTextarea ? undefined : {};
    const isPartOfWidget = around.isInWidget && element.matches('[role="combobox"], [role="textbox"], input, textarea');
    const role = isPartOfWidget ? undefined : describer.roleOf(element);
    if (elements.addLeaf(element, role) || isTextarea) return undefined;
    return role ? { role } : { scripted: scriptedRoleOf(element, style.cursor, around) };
  }

  function surroundingsIn({ element, style, flow, roles }: Visited, around: Surroundings): Surroundings {
    const { role, scripted, isListWidget = false } = roles;
    const hasOwnLine = role !== undefined || (scripted !== undefined && around.isInWidget);
    return {
      depth: around.depth + 1,
      cursor: style.cursor,
      isMuted: !hasOwnLine && (around.isMuted || isListWidget || elements.namesField(element)),
      isInControl: around.isInControl || role !== undefined,
      isInWidget: around.isInWidget || isListWidget,
      isInCell: layout.keepsOneLine(element, flow, around),
      isInRow: style.display === "grid" || (style.display === "flex" && style.flexDirection === "row"),
    };
  }

  /** Writes an element's content, and then turns those lines into a heading, a control, a pane or a record. */
  function write(visited: Visited, children: Iterable<Node>, around: Surroundings): void {
    const { element, style, flow, roles, level, standsAlone } = visited;
    const isBlock = flow === "block";
    const isPane = isBlock && layout.scrolls(element, style);
    const rowCount = isBlock ? grids.rowCountOf(element, isPane) : undefined;
    const start = lines.length;
    const showsAlt = element instanceof HTMLImageElement && style.visibility === "visible" && !around.isMuted;
    if (showsAlt) writer.addText(` ${element.alt} `, element);
    visitChildren(element, children, style, surroundingsIn(visited, around));
    if (standsAlone) writer.endLine();

    if (level) markHeading(start, level);
    const framed = fieldIn.get(element);
    if (framed instanceof HTMLInputElement) elements.dropValue(element, framed, start);
    const role = roles.role ?? roles.scripted?.role;
    if (role && !rowCount) elements.wrap(element, start, role, roles.scripted);
    if (isPane || rowCount) elements.addPane(element, start, rowCount);
    if (isBlock && grids.isRecord(element, lines.length - start)) markRecord(start);
  }

  function visit(element: Element, around: Surroundings): void {
    // A form's fields shadow its properties by their names.
    const name = element instanceof HTMLFormElement ? "form" : element.localName;
    if (writer.isFull() || around.depth > MAX_DEPTH || SKIPPED.test(name)) return;
    const style = getComputedStyle(element);
    const children = layout.isHidden(element, style) ? undefined : grids.childrenOf(element);
    const roles = children && enter(element, style, around);
    if (!children || !roles) return;

    const level = Number(/^h([1-6])$/.exec(name)?.[1] ?? 0);
    const flow = layout.flowOf(element, style.display, around);
    const standsAlone = Boolean(roles.role || roles.scripted || level) || flow === "block";
    if (standsAlone) writer.endLine();
    else separate(element, flow, style.display);

    const { dialogDepth, navigationDepth } = writer;
    if (name === "dialog" || /dialog$/.test(element.getAttribute("role") ?? "")) writer.dialogDepth++;
    if (flow === "block" && element.matches(NAVIGATION)) writer.navigationDepth++;
    write({ element, style, flow, roles, level, standsAlone }, children, around);
    writer.dialogDepth = dialogDepth;
    writer.navigationDepth = navigationDepth;
  }

  const root = document.body ?? document.documentElement;
  const outermost = { isMuted: false, isInControl: false, isInWidget: false, isInCell: false, isInRow: false };
  if (root) visit(root, { depth: 0, cursor: "auto", ...outermost });
  writer.endLine();
  const written = elements.finish();
  return {
    lines: written.lines
      .map(({ kind, place, isNavigation, record, text }, index) => {
        const inRecord = record === written.lines[index - 1]?.record ? "+" : "r";
        return kind + place + (isNavigation ? "n" : "-") + (record ? inRecord : "-") + text;
      })
      .join("\n"),
    frames: written.frames,
    classChanges: helpers.takeClassChanges(parts),
    transientTexts: watcher.takeTransientTexts().map((each) => ({ ...each, text: writer.withoutRefs(each.text) })),
    nextRef: written.nextRef,
    title: String(document.title).slice(0, 500),
    contentType: document.contentType,
    isCut: writer.isFull(),
  };
}
