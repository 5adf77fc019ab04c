import type { Block, Container } from "./blocks.ts";

const MAX_ITEM_DEPTH = 16;
const MARKDOWN_NUMBER = /^\d{1,9}[.)]$/;

/** What goes around a block's text. */
export interface Margins {
  /** What parts it from the block before. */
  separator: string;
  /** What opens its first line. */
  opening: string;
  /** What opens its other lines. */
  continuation: string;
  /** How many containers mark it. */
  depth: number;
  /** The innermost container that it opens with a mark. */
  opens: Container["kind"] | undefined;
  /** Whether it opens a definition of the term before it. */
  definesTerm?: boolean;
}

/** Gives the margins of each block that is written, in order. */
export function createNesting(): (block: Block, previous: Block | undefined) => Margins {
  /** For each container that has been opened, what its later lines begin with. */
  const indents = new Map<Container, string>();
  const openItems: { level: number; container: Container }[] = [];
  let outer: Container[] = [];

  function containerOf(block: Block): Container | undefined {
    if (block.kind !== "item") {
      openItems.length = 0;
      return block.parent;
    }
    const { level = 0, label } = block;
    while ((openItems.at(-1)?.level ?? -1) >= level || openItems.length >= MAX_ITEM_DEPTH) openItems.pop();
    const container: Container = { kind: "item", label, parent: openItems.at(-1)?.container ?? block.parent };
    openItems.push({ level, container });
    return container;
  }

  const continuesList = ({ kind, list }: Container): boolean =>
    outer.some((other) => other.list === list && (list !== undefined || other.kind === kind));

  function markOf(container: Container, previous: Block | undefined): string {
    const { kind, label } = container;
    if (kind === "quote") return "> ";
    // Without a term above it, a definition is only being used to indent.
    if (kind === "definition") return previous?.kind === "term" || continuesList(container) ? ": " : "";
    if (!label) return "- ";
    return MARKDOWN_NUMBER.test(label) ? `${label} ` : `- ${label} `;
  }

  /** Gives a container's mark, and records what its later lines begin with. */
  function open(container: Container, block: Block, previous: Block | undefined): string {
    // A footnote's label takes the place of its item's mark.
    const isNote = block.kind === "paragraph" && block.note !== undefined && container === block.parent;
    const mark = isNote && container.kind !== "quote" ? "" : markOf(container, previous);
    indents.set(container, container.kind === "quote" ? mark : " ".repeat(mark.indexOf(" ") + 1));
    return mark;
  }

  /** A line end is enough inside a table or a list, and between terms. */
  function isTight(block: Block, previous: Block, opened: Container | undefined): boolean {
    if (previous.kind === "row") return block.kind === "row" && block.table === previous.table;
    if (previous.kind === "term" && block.kind === "term" && previous.list === block.list) return true;
    if (!opened || opened.kind === "quote") return false;
    return continuesList(opened) || (opened.kind === "item" && opened.parent?.kind === "item");
  }

  return (block, previous) => {
    const containers: Container[] = [];
    for (let container = containerOf(block); container; container = container.parent) containers.unshift(container);
    const margins: Margins = { separator: "", opening: "", continuation: "", depth: 0, opens: undefined };
    if (previous) {
      const opened = containers.find((container) => !indents.has(container));
      margins.definesTerm = previous.kind === "term" && opened?.kind === "definition";
      const blankLine = containers.map((container) => indents.get(container) ?? "").join("");
      margins.separator = margins.definesTerm || isTight(block, previous, opened) ? "\n" : `\n${blankLine.trimEnd()}\n`;
    }
    for (const container of containers) {
      const isNew = !indents.has(container);
      const mark = indents.get(container) ?? open(container, block, previous);
      if (isNew && mark) margins.opens = container.kind;
      margins.opening += mark;
      margins.continuation += indents.get(container);
      if (mark) margins.depth++;
    }
    outer = containers;
    return margins;
  };
}
