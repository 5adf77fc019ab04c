export interface OutlineLine {
  /** Text, heading, element or frame. */
  kind: "t" | "h" | "e" | "f";
  /** In a dialog, in view or outside it. */
  place: "d" | "v" | "o";
  isNavigation: boolean;
  /** A number that the lines of one row, item or card share. */
  record?: number;
  /** True when another line says the same. It stays in the list until the end, so that positions hold. */
  isRepeated?: boolean;
  text: string;
}

/** Gathers a frame's text and elements into lines. */
export interface OutlineWriter {
  lines: OutlineLine[];
  /** How many dialogs hold what is being written. */
  dialogDepth: number;
  /** How many menus, sidebars, headers and footers do. */
  navigationDepth: number;
  isFull(): boolean;
  /** Adds to the line of text that is being written. Code keeps its line breaks and indentation. */
  addText(text: string, node: Node, isCode?: boolean): void;
  /** Puts a separator after the text so far, if there is any. */
  separate(separator: string, options?: { once?: boolean }): void;
  endLine(): void;
  lineAt(element: Element, kind: OutlineLine["kind"], text: string): OutlineLine;
  /** Page text that cannot pose as a ref. */
  withoutRefs(text: string): string;
}

export function createLineWriter(maxLines: number, maxChars: number): OutlineWriter {
  const MAX_TEXT_CHARS = 5000;
  const ONLY_PUNCTUATION = /^[\s.,;:|·•»›()[\]/–—-]*$/;
  const lines: OutlineLine[] = [];
  const range = document.createRange();
  const [width, height] = [innerWidth, innerHeight];
  let charsLeft = maxChars;
  let pending = "";
  let pendingPlace: OutlineLine["place"] = "o";
  let isPendingCode = false;

  function placeOf(box: DOMRect): OutlineLine["place"] {
    if (box.bottom <= 0 || box.top >= height || box.right <= 0 || box.left >= width) return "o";
    return writer.dialogDepth > 0 ? "d" : "v";
  }

  function push(text: string): void {
    const shown = text.length > MAX_TEXT_CHARS ? `${text.slice(0, MAX_TEXT_CHARS)}…` : text;
    charsLeft -= shown.length;
    lines.push({
      kind: "t",
      place: pendingPlace,
      isNavigation: writer.navigationDepth > 0,
      text: writer.withoutRefs(shown),
    });
  }

  function endLine(): void {
    const text = pending;
    pending = "";
    if (!/\S/.test(text)) return;
    if (isPendingCode && text.includes("\n")) {
      const code = text.trimEnd().split(/\r?\n/, maxLines - lines.length + 1);
      for (const line of code.slice(code.findIndex((each) => /\S/.test(each)))) push(line.trimEnd());
    } else if (isPendingCode && !text.includes(" | ")) push(text.trimEnd());
    else if (!ONLY_PUNCTUATION.test(text)) push(withoutOuterSeparators(text.replace(/\s+/g, " ")));
  }

  function withoutOuterSeparators(text: string): string {
    let end = text.length;
    while (" |".includes(text.charAt(end - 1)) && end > 0) end--;
    return text.slice(text.search(/[^ |]/), end);
  }

  const writer: OutlineWriter = {
    lines,
    dialogDepth: 0,
    navigationDepth: 0,
    isFull: () => lines.length >= maxLines || charsLeft <= 0,
    addText(text, node, isCode = false) {
      if (pending === "") {
        if (!isCode && !/\S/.test(text)) return;
        range.selectNode(node);
        pendingPlace = placeOf(range.getBoundingClientRect());
        isPendingCode = isCode;
      }
      const limit = isPendingCode ? charsLeft : MAX_TEXT_CHARS * 4;
      const piece = text.slice(0, Math.max(0, limit - pending.length));
      pending += isPendingCode && !isCode ? piece.replace(/\s+/g, " ") : piece;
    },
    separate(separator, { once = false } = {}) {
      if (pending !== "" && !(once && pending.trimEnd().endsWith(separator.trim()))) pending += separator;
    },
    endLine,
    lineAt(element, kind, text) {
      charsLeft -= text.length;
      return { kind, place: placeOf(element.getBoundingClientRect()), isNavigation: writer.navigationDepth > 0, text };
    },
    withoutRefs: (text) => text.replace(/\[(?=ref\s*=)/gi, "⟦"),
  };
  return writer;
}
