import type { Watcher } from "../../chromium/index.ts";

/** Reads text as it is displayed, through shadow roots and slots. */
export interface TextReader {
  /** A node's words on one line, without those of any field inside it. */
  wordsOf(node: Node): string;
  /** What a list widget, or the box around its field, displays as chosen: one entry for each piece of text. */
  choicesIn(widget: Element): string[];
  /** The text of an editable element, with its lines and indentation. */
  linesOf(element: Element): string;
  /** The lines that a code editor or terminal has drawn, and whether it may hold more. */
  drawnLinesOf(editor: Element): { text: string; isPartial: boolean };
}

export function createTextReader(watcher: Watcher): TextReader {
  const MAX_WORDS_CHARS = 2000;
  const MAX_DEPTH = 200;
  const WORDLESS = "input, select, textarea, script, style";
  const NOT_DOCUMENT = /gutter|line-?number|measure|helper|widget|placeholder/i;
  const isInline = (display: string): boolean => /^(?:inline|contents)/.test(display);
  const withPlainSpaces = (text: string): string => text.replace(/\u00a0/g, " ").replace(/[\u200b\ufeff]/g, "");

  function collectWords(node: Node, depth: number): string {
    if (node instanceof Text) return node.data.slice(0, MAX_WORDS_CHARS);
    if (!(node instanceof Element) || depth > MAX_DEPTH) return "";
    const { display } = getComputedStyle(node);
    // A label may be hidden as a whole and still name its field.
    if (node.matches(WORDLESS) || (display === "none" && depth > 0)) return " ";
    let words = "";
    for (const child of watcher.childrenOf(node)) {
      if (words.length < MAX_WORDS_CHARS * 4) words += collectWords(child, depth + 1);
    }
    return isInline(display) && node.localName !== "br" ? words : ` ${words} `;
  }

  function choicesIn(widget: Element, depth = 0): string[] {
    const NOT_CHOICE = `${WORDLESS}, label, [aria-hidden="true"], [aria-live], [role="status"], [role="listbox"],
      [role="menu"], [role="tree"], [role="option"], [class*="placeholder" i], [data-placeholder="true"]`;
    const { display, visibility, position } = getComputedStyle(widget);
    const isPopup = /absolute|fixed/.test(position) && widget.querySelector("li") !== null;
    const isSkipped = depth > 0 && (isPopup || widget.matches(NOT_CHOICE));
    if (isSkipped || display === "none" || visibility !== "visible" || depth > MAX_DEPTH) return [];
    const children = [...watcher.childrenOf(widget)];
    const own = children.map((child) => (child instanceof Text ? child.data : "")).join("");
    const inner = children.flatMap((child) => (child instanceof Element ? choicesIn(child, depth + 1) : []));
    return [own.replace(/\s+/g, " ").trim(), ...inner].filter((text) => /[\p{L}\p{N}]/u.test(text));
  }

  function linesOf(root: Element): string {
    let text = "";
    const isAtLineStart = (): boolean => text === "" || text.endsWith("\n");
    function endLine(): void {
      if (!isAtLineStart()) text += "\n";
    }
    function add(piece: string, { whiteSpaceCollapse }: CSSStyleDeclaration): void {
      const collapsed = piece.replace(/[ \t\n]+/g, " ");
      if (whiteSpaceCollapse !== "collapse") text += piece;
      else text += isAtLineStart() ? collapsed.replace(/^ /, "") : collapsed;
    }
    function read(element: Element, depth: number): void {
      const style = getComputedStyle(element);
      const isPlaceholder = depth > 0 && element.matches('[class*="placeholder" i][contenteditable="false"]');
      if (style.display === "none" || depth > MAX_DEPTH || isPlaceholder) return;
      if (element.localName === "br") text += "\n";
      if (!isInline(style.display)) endLine();
      for (const child of watcher.childrenOf(element)) {
        if (child instanceof Element) read(child, depth + 1);
        else if (child instanceof Text) add(child.data, style);
      }
      if (!isInline(style.display)) endLine();
    }
    read(root, 0);
    return withPlainSpaces(text).trimEnd();
  }

  function drawnLinesOf(editor: Element): { text: string; isPartial: boolean } {
    // Editors reuse the elements of lines, so only its position says where a piece belongs.
    const pieces: { text: string; box: DOMRect }[] = [];
    const range = document.createRange();
    function collect(element: Element, depth: number): void {
      const isSkipped = depth > 0 && NOT_DOCUMENT.test(element.getAttribute("class") ?? "");
      if (isSkipped || depth > MAX_DEPTH || element.matches(`${WORDLESS}, [role="textbox"]`)) return;
      if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
      for (const child of watcher.childrenOf(element)) {
        if (child instanceof Element) collect(child, depth + 1);
        if (!(child instanceof Text)) continue;
        range.selectNode(child);
        const [box] = range.getClientRects();
        if (box) pieces.push({ text: withPlainSpaces(child.data), box });
      }
    }
    collect(editor, 0);
    pieces.sort((a, b) => a.box.top - b.box.top);

    const rows: { box: DOMRect; pieces: typeof pieces }[] = [];
    for (const piece of pieces) {
      const row = rows.at(-1);
      if (row && piece.box.top < row.box.top + row.box.height / 2) row.pieces.push(piece);
      else rows.push({ box: piece.box, pieces: [piece] });
    }
    const gaps = rows.map(({ box }, index) => box.top - (rows[index - 1]?.box.top ?? box.top));
    const lineHeight = Math.min((rows[0]?.box.height ?? 16) * 1.6, ...gaps.slice(1));
    const lines = rows.map((row, index) => {
      const blankLines = Math.min(50, Math.max(0, Math.round((gaps[index] ?? 0) / lineHeight) - 1));
      const inOrder = row.pieces.sort((a, b) => a.box.left - b.box.left);
      return "\n".repeat(blankLines) + inOrder.map(({ text }) => text).join("");
    });
    const reachesBottom = (rows.at(-1)?.box.bottom ?? 0) + lineHeight > editor.getBoundingClientRect().bottom;
    const numbers = [...editor.querySelectorAll('[class*="linenumber" i], [class*="line-number" i]')];
    const isScrolled = numbers.length > 0 && !numbers.some(({ textContent }) => textContent.trim() === "1");
    return {
      text: lines
        .map((line) => line.trimEnd())
        .join("\n")
        .trimEnd(),
      isPartial: rows.length > 2 && (reachesBottom || isScrolled),
    };
  }

  return {
    wordsOf: (node) => collectWords(node, 0).replace(/\s+/g, " ").trim().slice(0, MAX_WORDS_CHARS),
    choicesIn,
    linesOf,
    drawnLinesOf,
  };
}
