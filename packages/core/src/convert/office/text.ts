import { type Block, hasText, joinTexts, plainText, type RichText, type Run, runsOf } from "../../document/index.ts";
import { singleSpaced } from "../../support/index.ts";
import { shownIn } from "./symbols.ts";
import type { XmlElement } from "./xml.ts";

export interface StyledRun extends Run {
  isRaised?: boolean | undefined;
}

/** How an element sets the text inside it. What it does not say is inherited. */
export interface TextStyle {
  isRaised?: boolean | undefined;
  font?: string | undefined;
}

export const NUMBER_START = /^[-−–+]?\d/;

const PARAGRAPH_NAME = /^(?:p|h\d?|td|th|li|div|br)$/;

/** Puts a `^` before each raised number, since 10⁵ is not 105. Editors split one exponent into several runs. */
function markPowers(runs: StyledRun[]): void {
  for (const [index, run] of runs.entries()) {
    if (!run.isRaised || runs[index - 1]?.isRaised) continue;
    const next = runs[index + 1];
    if (NUMBER_START.test(run.text.trimStart() + (next?.isRaised ? next.text : "")))
      run.text = `^${run.text.trimStart()}`;
  }
}

export function richText(styled: StyledRun[]): RichText {
  const runs = styled.filter(({ text }) => text !== "");
  markPowers(runs);
  const isPlain = runs.every((run) => !(run.struck || run.link || run.literal || run.code) && run.image === undefined);
  return isPlain ? plainText(runs) : runs;
}

/** Rewrites the text of a tree as it is shown, for the library, which knows neither raised text nor symbol fonts. */
export function applyTextStyles(root: XmlElement, styleOf: (element: XmlElement) => TextStyle): void {
  const runs: (StyledRun & { parent?: XmlElement; index?: number })[] = [];
  const visit = (parent: XmlElement, inherited: TextStyle): void => {
    const { isRaised = inherited.isRaised, font = inherited.font } = styleOf(parent);
    if (PARAGRAPH_NAME.test(parent.name)) runs.push({ text: "" });
    for (const [index, node] of parent.children.entries()) {
      if (typeof node !== "string") visit(node, { isRaised, font });
      else if (node.trim() || !node.includes("\n")) runs.push({ text: shownIn(font, node), isRaised, parent, index });
    }
  };
  visit(root, {});
  markPowers(runs);
  for (const { text, parent, index = 0 } of runs) if (parent) parent.children[index] = text;
}

/** Blocks as the lines of one text, as a cell holds them. An inner table keeps a bar between its columns. */
export function linesOf(blocks: Block[]): RichText {
  return joinTexts(blocks.map(lineOf).filter(hasText), "\n");
}

function lineOf(block: Block): RichText {
  if (block.kind === "page") return "";
  if (block.kind === "row") return joinTexts(block.cells.map(onOneLine), " | ");
  return block.kind === "item" ? joinTexts([block.label ?? "-", block.text], " ") : block.text;
}

export const onOneLine = (text: RichText): Run[] =>
  runsOf(text).map((run) => ({ ...run, text: singleSpaced(run.text) }));

/** A footnote's blocks, as the paragraph that `[^label]` cites and then its tables. */
export function withNoteLabel(label: string, blocks: Block[]): Block[] {
  const firstRow = blocks.findIndex(({ kind }) => kind === "row");
  const prose = firstRow < 0 ? blocks : blocks.slice(0, firstRow);
  const rest = blocks.slice(prose.length);
  const text = linesOf(prose);
  return [{ kind: "paragraph", note: label, text: hasText(text) || rest.length === 0 ? text : "(table)" }, ...rest];
}
