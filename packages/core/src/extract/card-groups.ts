import type { PageBlock } from "./blocks/types.ts";
import { attribute, closest, type Element } from "./html/tree.ts";

/** An element that a listing repeats, with the blocks in it. */
export interface Card {
  element: Element;
  blocks: PageBlock[];
}

const MAX_BLOCKS = 25;
const MAX_CHARS = 1500;
const MENU_TAGS = new Set(["nav", "footer", "aside"]);

/**
 * Offers `read` each set of small elements that stand in the same place of the page's template, the outermost first.
 * What lies inside a set that it takes is not offered again. Gives what it made of them, in page order.
 */
export function findCardGroups<Result>(blocks: PageBlock[], read: (cards: Card[]) => Result | undefined): Result[] {
  const paths = createPathNumbers();
  const groups = new Map<number, Card[]>();
  for (const card of smallElements(blocks)) {
    const path = paths(card.element);
    const group = groups.get(path);
    if (group) group.push(card);
    else groups.set(path, [card]);
  }
  const taken = new Set<PageBlock>();
  const found: { start: number; result: Result }[] = [];
  const outermostFirst = [...groups].sort(([a], [b]) => a - b);
  for (const [, group] of outermostFirst) {
    const cards = group.filter((card) => !card.blocks.some((block) => taken.has(block)));
    const result = cards.length > 1 && !areRowsOfCards(cards) ? read(cards) : undefined;
    if (result === undefined) continue;
    for (const card of cards) for (const block of card.blocks) taken.add(block);
    found.push({ start: cards[0]?.element.index ?? 0, result });
  }
  return found.sort((a, b) => a.start - b.start).map(({ result }) => result);
}

function smallElements(blocks: PageBlock[]): Card[] {
  const cards = new Map<Element, Card & { chars: number }>();
  const isSmall = ({ blocks, chars }: Card & { chars: number }): boolean =>
    blocks.length <= MAX_BLOCKS && chars <= MAX_CHARS;
  for (const block of blocks) {
    if (block.row || closest(block.owner, isMenu)) continue;
    for (let element: Element | undefined = block.owner; element; element = element.parent) {
      const card = cards.get(element) ?? { element, blocks: [], chars: 0 };
      cards.set(element, card);
      // What holds an element that is too large is so too.
      if (!isSmall(card)) break;
      card.blocks.push(block);
      card.chars += block.text.length;
    }
  }
  return [...cards.values()].filter(isSmall);
}

const isMenu = (element: Element): boolean => MENU_TAGS.has(element.tag) || attribute(element, "role") === "navigation";

/** Numbers the ways from the root. A way's number is above those of the ways that lead to it. */
function createPathNumbers(): (element: Element) => number {
  const byName = new Map<string, number>();
  const byElement = new Map<Element, number>();
  return function pathOf(element: Element): number {
    const known = byElement.get(element);
    if (known !== undefined) return known;
    // Further classes, and numbers in them, tell one card from the next.
    const kind = /[a-z]{1,40}/i.exec(element.className.replace(/\b(?:odd|even|first|last|active)\b/g, ""))?.[0];
    const name = `${element.parent ? pathOf(element.parent) : ""} ${element.tag} ${kind}`;
    const path = byName.get(name) ?? byName.size;
    byName.set(name, path);
    byElement.set(element, path);
    return path;
  };
}

/** A grid's row holds several cards, and so several like boxes that each have a line and a link or a heading. */
function areRowsOfCards(cards: Card[]): boolean {
  const isRow = ({ blocks }: Card): boolean => {
    const signature = ({ owner, level }: PageBlock): string => `${owner.tag} ${owner.className} ${level}`;
    const names = blocks.filter((block) => block.level > 0 || (block.linkChars > 0 && block.owner.tag !== "li"));
    const repeats = (block: PageBlock): number =>
      blocks.filter((other) => signature(other) === signature(block)).length;
    const period = Math.min(...blocks.map(repeats));
    const repeated = blocks.filter((block) => repeats(block) > 1);
    return period > 1 || (names.some((name) => repeats(name) > 1) && repeated.length >= blocks.length * 0.75);
  };
  return cards.filter(isRow).length >= cards.length / 2;
}
