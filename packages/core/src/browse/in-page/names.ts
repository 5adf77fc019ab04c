import type { TextReader } from "./text.ts";

export interface GuessedName {
  name: string;
  /** True when the name is the text beside the field, and that text is nothing but its label. */
  isCaption: boolean;
}

/** How elements are named to the model. */
export interface Namer {
  /** The name that markup gives, apart from the element's content. */
  labelOf(element: Element): string;
  /** A name for a field that has no label: a hint from its attributes, its column, or the text beside it. */
  guessFieldName(field: Element): GuessedName;
  /** A name for something else that has no words, such as an icon. */
  guessName(element: Element): string;
  /** A class or id without the hash that a build tool gave it. Empty if nothing else is in it. */
  readable(name: string): string;
}

export function createNamer({ wordsOf }: TextReader): Namer {
  const FIELDS = "input:not([type=hidden]), select, textarea, [contenteditable], [role=slider], [role=switch]";
  const CHECKABLES = '[type="checkbox"], [type="radio"], [role="checkbox"], [role="radio"], [role="switch"]';
  const CELLS = 'td, th, [role="cell"], [role="gridcell"]';
  const MAX_CAPTION_CHARS = 120;
  const MAX_CAPTION_WORDS = 3;
  /** How far up from a field any text, and a label that is tied to nothing, are looked for. */
  const [MAX_CAPTION_LEVELS, MAX_LABEL_LEVELS] = [4, 7];
  const tidy = (text: string | null | undefined): string => (text ?? "").slice(0, 2000).replace(/\s+/g, " ").trim();
  const attribute = (element: Element, name: string): string => tidy(element.getAttribute(name));

  function labelOf(element: Element): string {
    if (!("labels" in element) && !element.hasAttribute("aria-labelledby")) return attribute(element, "aria-label");
    const root = element.getRootNode() as Document;
    const all = attribute(element, "aria-labelledby")
      .split(" ")
      .flatMap((id) => root.getElementById(id) ?? []);
    // A list names itself by its value too, so that screen readers say both.
    const isValue = (each: Element): boolean =>
      each === element ? element.role === "combobox" : element.contains(each);
    const outside = element.matches('[role="combobox"], [aria-haspopup="listbox"]')
      ? all.filter((each) => !isValue(each))
      : [];
    const referenced = outside.length > 0 ? outside : all;
    const input = element as HTMLInputElement;
    const isButton = element.matches('input:is([type="button"], [type="submit"], [type="reset"], [type="image"])');
    return (
      tidy(referenced.map(wordsOf).join(" ")) ||
      attribute(element, "aria-label") ||
      tidy([...(input.labels ?? [])].map(wordsOf).join(" ")) ||
      labelOfHost(root) ||
      (isButton ? tidy(input.alt || input.value || { submit: "Submit", reset: "Reset" }[input.type]) : "")
    );
  }

  /** The page labels a component, and cannot reach the field inside it. */
  function labelOfHost(root: Node): string {
    if (!(root instanceof ShadowRoot) || root.querySelectorAll(`${FIELDS}, button`).length !== 1) return "";
    const { host } = root;
    const label = host.closest("label") ?? (host.id && document.querySelector(`label[for="${CSS.escape(host.id)}"]`));
    return attribute(host, "aria-label") || (label ? wordsOf(label) : "");
  }

  /** The nearest text on one side of a field, within `limit` and with no other field in between. */
  function textBeside(field: Element, side: "previousSibling" | "nextSibling", limit: Element): [string, Node?] {
    let from: Node | null = field;
    for (let level = 0; from && from !== limit && level < MAX_LABEL_LEVELS; level++, from = from.parentNode) {
      for (let node = from[side]; node; node = node[side]) {
        const text = captionIn(node, level);
        if (text === undefined) return [""];
        if (/[\p{L}\p{N}]/u.test(text)) return text.length <= MAX_CAPTION_CHARS ? [text, node] : [""];
      }
    }
    return [""];
  }

  /** What a neighbour offers as a caption. Undefined if it is another control, beyond which none is sought. */
  function captionIn(node: Node, level: number): string | undefined {
    const element = node instanceof Element ? node : undefined;
    if (element?.checkVisibility() === false) return "";
    if (element?.matches(`${FIELDS}, button`) || element?.querySelector(FIELDS)) return undefined;
    return level < MAX_CAPTION_LEVELS || element?.matches("label, :has(label)") ? wordsOf(node) : "";
  }

  /** The heading of a cell's column, or undefined if the table has no row of headings. */
  function columnOf(cell: Element): string | undefined {
    const table = cell.closest('table, [role="table"], [role="grid"], [role="treegrid"]');
    const heading = table?.querySelector('thead th, thead td, [role="columnheader"], tr:not(:has(td)) > th + th');
    const headings = [...(heading?.parentElement?.children ?? [])];
    if (headings.length === 0 || heading?.parentElement === cell.parentElement) return undefined;
    const { left, right } = cell.getBoundingClientRect();
    const above = headings.find((each) => each.getBoundingClientRect().right > (left + right) / 2);
    return above ? wordsOf(above) : "";
  }

  function readsAsCaption(text: string, node: Node | undefined): boolean {
    if (node instanceof Element && node.matches("label, th, dt, legend, td:first-child")) return true;
    if (/[:?*]$/.test(text)) return true;
    return text.split(" ").length <= MAX_CAPTION_WORDS && !/[.!]$/.test(text);
  }

  function guessFieldName(field: Element): GuessedName {
    const hint = (name: string): GuessedName => ({ name, isCaption: false });
    const cell = field.closest(CELLS);
    const column = cell ? columnOf(cell) : undefined;
    const isCheckable = field.matches(CHECKABLES);
    // In a table of records, the neighbouring cells are data.
    const row = field.closest('tr, li, [role="row"]') ?? document.body;
    const limit = cell && column !== undefined ? cell : row;

    const [after] = isCheckable ? textBeside(field, "nextSibling", limit) : [""];
    if (after) return { name: after, isCaption: true };
    const own = attribute(field, "title") || attribute(field, "placeholder") || column;
    if (own) return hint(own);
    const [before, node] = textBeside(field, "previousSibling", limit);
    const isThirdCell = node instanceof Element && node.matches("td:not(:first-child)") && !before.endsWith(":");
    const followsField = node instanceof Element && node.previousElementSibling?.querySelector(FIELDS);
    if (before && readsAsCaption(before, node) && (!isThirdCell || followsField))
      return { name: before, isCaption: true };
    const [record] = isCheckable ? textBeside(field, "nextSibling", row) : [""];
    return hint(record || readable(attribute(field, "name")) || readable(attribute(field, "id")));
  }

  function guessName(element: Element): string {
    const icon = element.querySelector("[aria-label], [title], title");
    const iconName = icon?.getAttribute("aria-label") ?? icon?.getAttribute("title") ?? icon?.textContent;
    const address = attribute(element, "href").replace(/^(?:#|javascript:.*)$/, "");
    const classesOf = (each: Element | null): string => tidy([...(each?.classList ?? [])].map(readable).join(" "));
    const hint =
      address || readable(attribute(element, "id")) || classesOf(element) || classesOf(element.firstElementChild);
    const shape = element instanceof SVGElement ? tidy(`${attribute(element, "fill")} ${element.localName}`) : "";
    return attribute(element, "title") || tidy(iconName) || hint.slice(0, 50) || shape;
  }

  function isHash(part: string): boolean {
    if (part.length < 5) return false;
    // A word may end in a number, and camel case has words of some length.
    if (/\d/.test(part)) return !/^[A-Za-z][a-z]{2,20}(?:[A-Z][a-z]{2,20}){0,4}\d{1,3}$|^\d{1,4}[a-z]{1,3}$/.test(part);
    const words = part.split(/(?=[A-Z])/).filter((word) => !/^(?:is|on|no|to|in|up|by|of)$/i.test(word));
    const odd = words.filter((word) => word.length < 3 || !/[aeiouy]/i.test(word));
    return (
      /[a-z]/.test(part) && words.length > 1 && odd.length * 2 >= words.length && words.length * 4 > part.length - 1
    );
  }

  function readable(name: string): string {
    const GENERATED = /^(?:css|sc|jsx|svelte|astro)-|emotion-|^jss\d|[:_«][rR]_?[\da-z]{1,8}[:_»]/;
    if (name.length > 100 || GENERATED.test(name)) return "";
    // CSS modules keep the author's name before the hash.
    const [, authored] =
      /^_?([A-Za-z][\w-]{2,80}?)_{1,3}(?=[\w-]{0,7}[\dA-Z])[\w-]{5,8}(?:_\d{1,4})?$/.exec(name) ?? [];
    const hasHash = (text: string): boolean => text.split(/[-_]/).some(isHash);
    if (!hasHash(name)) return name;
    return authored && !hasHash(authored) ? authored : "";
  }

  return { labelOf, guessFieldName, guessName, readable };
}
