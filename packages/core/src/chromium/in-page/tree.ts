import type { Hooks } from "./hooks.ts";

/** The page's elements as they are displayed: through shadow roots, closed ones too, and slots. */
export interface Tree {
  childrenOf(element: Element): Iterable<Node>;
  /** An element and all that hold it, from the inside out. */
  pathOf(element: Element): Element[];
  contains(outer: Element, inner: Element): boolean;
  closest(element: Element, selector: string): Element | undefined;
  /** An element and all that it holds, in the order of the page. */
  subtreeOf(element: Element): Element[];
  /** What a click at this point of the view would land on. */
  elementAt(x: number, y: number): Element | undefined;
  /** What has the focus. It is the body if nothing does. */
  focused(): Element;
  /** The document and its shadow roots. */
  roots(): (Document | ShadowRoot)[];
  /** What matches in any of those. */
  queryAll(selector: string): Element[];
}

export function trackTree({ onCall }: Hooks, onShadowRoot: (root: ShadowRoot) => void): Tree {
  const shadowRoots = new WeakMap<Element, ShadowRoot>();
  const allShadowRoots: WeakRef<ShadowRoot>[] = [];
  onCall(Element.prototype, "attachShadow", (original, self, args) => {
    const root = original.apply(self, args);
    shadowRoots.set(self, root);
    allShadowRoots.push(new WeakRef(root));
    onShadowRoot(root);
    return root;
  });
  const shadowOf = (element: Element): ShadowRoot | undefined => element.shadowRoot ?? shadowRoots.get(element);

  function childrenOf(element: Element): Node[] {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    if (assigned.length > 0) return assigned;
    const children: Node[] = [];
    for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
    return children;
  }

  function pathOf(element: Element): Element[] {
    // A form's fields shadow its properties by their names, which could make a circle of this.
    const path = new Set<Element>();
    for (let node: Node | null = element; node instanceof Element && !path.has(node); ) {
      path.add(node);
      const parent: Node | null = node.assignedSlot ?? node.parentNode;
      node = parent instanceof ShadowRoot ? parent.host : parent;
    }
    return [...path];
  }

  function subtreeOf(element: Element): Element[] {
    const found = new Set<Element>();
    const stack: Node[] = [element];
    for (let node = stack.pop(); node; node = stack.pop()) {
      if (!(node instanceof Element) || found.has(node)) continue;
      found.add(node);
      for (const child of childrenOf(node).reverse()) stack.push(child);
    }
    return [...found];
  }

  function innermost(ask: (root: Document | ShadowRoot) => Element | null): Element | undefined {
    for (let found = ask(document); ; ) {
      const shadow = found && shadowOf(found);
      const inner = shadow && ask(shadow);
      if (!inner || inner.getRootNode() !== shadow) return found ?? undefined;
      found = inner;
    }
  }

  function roots(): (Document | ShadowRoot)[] {
    return [document, ...allShadowRoots.flatMap((root) => root.deref() ?? []).filter((root) => root.isConnected)];
  }

  return {
    childrenOf,
    pathOf,
    subtreeOf,
    contains: (outer, inner) => pathOf(inner).includes(outer),
    closest: (element, selector) => pathOf(element).find((each) => each.matches(selector)),
    elementAt: (x, y) => innermost((root) => root.elementFromPoint(x, y)),
    focused: () => innermost((root) => root.activeElement) ?? document.documentElement,
    roots,
    queryAll: (selector) => roots().flatMap((root) => [...root.querySelectorAll(selector)]),
  };
}
