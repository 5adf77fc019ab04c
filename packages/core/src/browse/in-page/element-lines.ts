import type { ScriptedRole } from "./elements.ts";
import type { OutlineParts } from "./helpers.ts";
import type { OutlineLine } from "./lines.ts";

/** Writes the lines of what can be acted on, and gives each such element a ref that lasts as long as it does. */
export interface ElementWriter {
  /** `fields` are the controls that `element` stands for or is. The first label among them is its name. */
  addField(element: Element, fields: (Element | undefined)[], role: string, details: string): void;
  /** Adds the line of a field or a frame, whose children do not matter. Says whether the element was one. */
  addLeaf(element: Element, role: string | undefined): boolean;
  /** Turns the lines from `start` on, which are an element's content, into that element's line. */
  wrap(element: Element, start: number, role: string, scripted: ScriptedRole | undefined): void;
  /** Leaves out the text from `start` on that the combobox in this frame gives as its value. */
  dropValue(frame: Element, field: HTMLInputElement, start: number): void;
  /** Gives a ref to a list that draws only some of its rows, and to a pane that scrolls and has no ref inside. */
  addPane(element: Element, start: number, rowCount: string | undefined): void;
  /** A label's words are said once, as its field's name, unless they are too many for that. */
  namesField(element: Element): boolean;
  /** The lines without the captions that fields took as their names, the refs of the frames, and the next free ref. */
  finish(): { lines: OutlineLine[]; frames: string[]; nextRef: number };
}

export function createElementWriter(parts: OutlineParts, firstRef: number): ElementWriter {
  const FIELD_ROLES = /^(?:textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton|file)$/;
  const MAX_NAME_CHARS = 150;
  const MAX_PREVIEW_CHARS = 60;
  const { watcher, reader, namer, describer, widgets, writer } = parts;
  const { lines, withoutRefs } = writer;
  const frames: string[] = [];
  const viewArea = innerWidth * innerHeight;
  /** Where a field took its name from the text that follows it. */
  const captions = new Map<OutlineLine, string>();
  let nextRef = firstRef;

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

  function addField(element: Element, fields: (Element | undefined)[], role: string, details: string): void {
    writer.endLine();
    const [field = element, ...others] = fields.filter((each) => each !== undefined);
    const label = [field, ...others].map(namer.labelOf).find(Boolean);
    const { name, isCaption } = label ? { name: label, isCaption: true } : namer.guessFieldName(field);
    const isSaidByName = isCaption && name.length <= MAX_NAME_CHARS;
    const hint = field.getAttribute("placeholder")?.replace(/\s+/g, " ").trim();
    const showsHint = hint && hint !== name && !(field as HTMLInputElement).value;
    const line = lineFor(element, role, name, details + (showsHint ? ` placeholder=${JSON.stringify(hint)}` : ""));
    if (isSaidByName) takeCaption(field, line, name, lines.at(-1));
    lines.push(line);
  }

  /** A field's name is not said again by the lines beside it. */
  function takeCaption(field: Element, line: OutlineLine, name: string, previous: OutlineLine | undefined): void {
    const isOwnLabel = field.hasAttribute("aria-labelledby") && previous?.text.startsWith(`clickable "${name}" `);
    if (previous && (previous.text === name || isOwnLabel)) previous.isRepeated = true;
    captions.set(line, name);
  }

  function dropValue(frame: Element, field: HTMLInputElement, start: number): void {
    const value = (field.value || reader.choicesIn(frame).join("")).replace(/\s/g, "");
    for (const [index, line] of lines.slice(start).entries()) {
      // A tag's text says what the button after it removes.
      const hasButton = /^(?:button|clickable) "/.test(lines[start + index + 1]?.text ?? "");
      if (line.kind === "t" && !hasButton && value.includes(line.text.replace(/[\s|]/g, ""))) line.isRepeated = true;
    }
  }

  function addEditor(editor: Element, input: Element): void {
    const { text, isPartial } = reader.drawnLinesOf(editor);
    const fields = [widgets.nativeOf.get(editor), input, editor];
    if (text === "" && editor.querySelector("canvas")) addField(editor, fields, "textbox", " [drawn on a canvas]");
    else if (widgets.isTerminal(input)) {
      addField(editor, fields, "textbox", "");
      writer.addText(text, editor, true);
      writer.endLine();
    } else
      addField(editor, fields, "textbox", (isPartial ? " [only the lines in view]" : "") + describer.valueDetail(text));
  }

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
    const isForHiddenField =
      labelled?.matches('[type="checkbox"], [type="radio"], [type="file"]') &&
      !labelled.checkVisibility({ visibilityProperty: true }) &&
      !widgets.widgetOf.has(labelled);
    const field = labelled && isForHiddenField ? labelled : element;
    const fieldRole = isForHiddenField ? describer.roleOf(field) : role;
    if (!fieldRole || !FIELD_ROLES.test(fieldRole)) return false;
    if (!field.matches("input, select, textarea, [contenteditable]")) return false;
    addField(element, [widgets.nativeOf.get(field), field], fieldRole, describer.detailsOf(field));
    return true;
  }

  /** A scroll bar or a slider's track is worked through its widget. */
  function isWidgetPart(element: Element, isCertain: boolean): boolean {
    if (element.matches("[aria-label], [title]")) return false;
    if (element.matches(isCertain ? '[class*="scrollbar" i]' : '[class*="resize" i], [class*="scroll" i]')) return true;
    const slider = element.parentElement?.querySelector('[role="slider"], [type="range"]');
    return slider?.parentElement === element.parentElement && !element.querySelector("svg, img, i");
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
    if (inner.length === 0 && role !== "canvas" && isWidgetPart(element, isCertain)) return false;
    if (isCertain) return true;
    // A listener on something large is there for its descendants.
    return isSimple && share <= 1 / 3;
  }

  function wrap(element: Element, start: number, role: string, scripted: ScriptedRole | undefined): void {
    const inner = lines
      .slice(start)
      .filter((line, index) => !line.isRepeated && (index === 0 || !repeatsCaption(line, start + index)));
    const texts = inner.filter(({ kind }) => kind === "t" || kind === "h");
    const words = texts.map(({ kind, text }) => (kind === "h" ? text.replace(/^#+ /, "") : text.trim()));
    const content = words.join(" ").trim();
    const isSimple =
      content.length <= MAX_NAME_CHARS && texts.length === inner.length && !(role === "focusable" && texts.length > 1);
    if (scripted && !deservesRef(element, scripted, inner, isSimple)) return;
    const duplicate = !scripted && texts.length === 0 ? duplicateAmong(inner, element, role) : undefined;
    if (duplicate) return void mergeInto(duplicate, element, role);
    // Permalinks beside headings only repeat where the reader already is.
    if (role === "link" && /^[¶#§]$/.test(content)) return void lines.splice(start);
    const { line, name } = describe(element, role, content, isSimple);
    if (!scripted && texts.length === 1 && texts[0]?.text === name) texts[0].isRepeated = true;
    if (FIELD_ROLES.test(role)) takeCaption(element, line, name, lines[start - 1]);
    lines.splice(start, isSimple ? lines.length - start : 0, line);
  }

  /** The line of an element with this content. Content that is simple is all said by that line. */
  function describe(
    element: Element,
    role: string,
    content: string,
    isSimple: boolean,
  ): { line: OutlineLine; name: string } {
    const native = widgets.nativeOf.get(element);
    const label = namer.labelOf(element) || (native ? namer.labelOf(native) : "");
    const guess = (): string =>
      FIELD_ROLES.test(role) ? namer.guessFieldName(element).name : namer.guessName(element);
    const isWhole = isSimple || content.length <= MAX_PREVIEW_CHARS;
    const name = label || (isWhole ? content : `${content.slice(0, MAX_PREVIEW_CHARS)}…`) || guess();
    const details = describer.detailsOf(element);
    const addsToLabel =
      label && isSimple && content && !`${label} ${details}`.toLowerCase().includes(content.toLowerCase());
    const addition = role === "combobox" ? describer.valueDetail(content.replace(/\u200b/g, "")) : ` ${content}`;
    return { line: lineFor(element, role, name, details + (addsToLabel ? addition : "")), name };
  }

  /** The line inside a component that is the component itself: a control of its role, or what has all of its words. */
  function duplicateAmong(inner: OutlineLine[], host: Element, role: string): OutlineLine | undefined {
    const elements = inner.filter(({ kind }) => kind === "e");
    const [first] = elements;
    const sameRole = role === "combobox" ? /^(?:combobox|textbox|searchbox) "/ : new RegExp(`^${role} "`);
    if (first && elements.length === 1 && sameRole.test(first.text)) return first;
    const words = first && reader.wordsOf(host);
    if (!words) return undefined;
    const starts = ["clickable", "link", "button"].map((each) => `${each} "${words}" `);
    return elements.find(({ text }) => starts.some((start) => text.startsWith(start)));
  }

  /** The name and the state may be on either. The ref is that of the inner one, which takes the input. */
  function mergeInto(line: OutlineLine, host: Element, hostRole: string): void {
    const [, role, name, ref, details = ""] = /^(\w+) "([^"]*)" (\[ref=e\d+\])(.*)$/s.exec(line.text) ?? [];
    const label = withoutRefs(namer.labelOf(host).slice(0, MAX_NAME_CHARS).replace(/"/g, "'"));
    const hostDetails = withoutRefs(describer.detailsOf(host));
    const merged = role === hostRole ? details || hostDetails : hostDetails + details;
    line.text = `${role === "link" ? role : hostRole} "${label || name}" ${ref}${merged}`;
  }

  function addPane(element: Element, start: number, rowCount: string | undefined): void {
    const hasRef = (): boolean => lines.slice(start).some(({ kind }) => kind === "e");
    if (!rowCount && (lines.length === start || hasRef())) return;
    const name = namer.labelOf(element);
    lines.splice(start, 0, lineFor(element, rowCount ? "list" : "pane", name, ` [${rowCount ?? "scrolls"}]`));
  }

  function namesField(element: Element): boolean {
    const field = element instanceof HTMLLabelElement ? element.control : null;
    if (!field?.matches(":not([aria-label], [aria-labelledby])")) return false;
    return (field.checkVisibility() || widgets.widgetOf.has(field)) && namer.labelOf(field).length <= MAX_NAME_CHARS;
  }

  function repeatsCaption(line: OutlineLine, index: number): boolean {
    return line.kind === "t" && captions.get(lines[index - 1] ?? line) === line.text;
  }

  return {
    addField,
    addLeaf,
    wrap,
    dropValue,
    addPane,
    namesField,
    finish: () => ({
      lines: lines.filter((line, index) => !line.isRepeated && !repeatsCaption(line, index)),
      frames,
      nextRef,
    }),
  };
}
