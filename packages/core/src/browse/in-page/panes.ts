import type { OnElement } from "../../chromium/index.ts";

export type ScrollDirection = "down" | "up" | "top" | "bottom" | "left" | "right";

/** Something that scrolls one way. */
export interface Pane {
  /** Scrolls it, if the browser does that. For a pane that a script moves, gives the turn of the wheel to make. */
  scroll(): { over: Element; deltaX: number; deltaY: number } | undefined;
  /** Differs whenever it has moved. Undefined for a canvas, of which that cannot be known. */
  position(): string | undefined;
}

/** The pane that an element is, holds or lies in. With `limit`, only one that lies within that or close around it,
 * and it moves at least as far as the element. */
export function paneOf({ element, watcher }: OnElement, to: ScrollDirection): (limit?: Element) => Pane | undefined {
  const isSideways = to === "left" || to === "right";
  const root = document.scrollingElement ?? document.documentElement;
  const sizeOf = (pane: Element): number => (isSideways ? pane.clientWidth : pane.clientHeight);
  const lengthOf = (pane: Element): number => (isSideways ? pane.scrollWidth : pane.scrollHeight);
  const overflowOf = (pane: Element): string => getComputedStyle(pane)[isSideways ? "overflowX" : "overflowY"];

  function scrolls(pane: Element): boolean {
    if (lengthOf(pane) <= sizeOf(pane) + 1 || pane === document.body) return false;
    return pane === root || /auto|scroll/.test(overflowOf(pane));
  }

  function takesWheel(pane: Element): boolean {
    if (pane === root || pane === document.body || sizeOf(pane) < 20) return false;
    const clips = /hidden|clip/.test(overflowOf(pane));
    if (watcher.listensFor(pane, /wheel/)) return clips || pane.matches("canvas, :has(canvas)");
    const listensAbove = (): boolean =>
      [...watcher.pathOf(pane), document, window].some((each) => watcher.listensFor(each, /wheel/));
    return clips && lengthOf(pane) > sizeOf(pane) * 1.5 && listensAbove();
  }

  function find(limit?: Element): Element | undefined {
    const moves = (pane: Element): boolean => scrolls(pane) || takesWheel(pane);
    if (moves(element)) return element;
    const area = (pane: Element): number => pane.clientWidth * pane.clientHeight;
    const [inside] = watcher
      .subtreeOf(element)
      .filter(moves)
      .sort((a, b) => area(b) - area(a));
    // A canvas is scrolled through whatever lies over it.
    const { x, y, width, height } = element.getBoundingClientRect();
    const over = element.localName === "canvas" ? watcher.elementAt(x + width / 2, y + height / 2) : undefined;
    const path = watcher.pathOf(over ?? element);
    if (limit) return path.slice(0, path.indexOf(limit) + 3).find((pane) => pane !== root && moves(pane));
    return inside ?? path.find(moves) ?? (lengthOf(document.body) > sizeOf(document.body) + 1 ? document.body : root);
  }

  function scroll(pane: Element, limit?: Element): ReturnType<Pane["scroll"]> {
    // A script may draw only a few rows, so that the pane's length says nothing.
    const toElement = limit ? element.getBoundingClientRect().top - pane.getBoundingClientRect().top : 0;
    const length = to === "top" || to === "bottom" ? 10_000_000 : Math.max(sizeOf(pane) * 0.9, toElement);
    const distance = /^(?:top|up|left)$/.test(to) ? -length : length;
    const [deltaX, deltaY] = isSideways ? [distance, 0] : [0, distance];
    if (!scrolls(pane) && takesWheel(pane)) return { over: pane, deltaX, deltaY };
    pane.scrollBy({ left: deltaX, top: deltaY, behavior: "instant" });
  }

  function position(pane: Element): string | undefined {
    if (scrolls(pane) || !takesWheel(pane)) return `${pane.scrollTop} ${pane.scrollLeft}`;
    if (pane.matches("canvas, :has(canvas)")) return undefined;
    const parts = watcher.subtreeOf(pane).slice(0, 10);
    const places = parts.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y]);
    return `${places} ${pane.textContent.slice(0, 1000)}`;
  }

  return (limit) => {
    const pane = find(limit);
    return pane && { scroll: () => scroll(pane, limit), position: () => position(pane) };
  };
}
