// What the checks in this folder know of a page.
import type { PageBlock } from "../blocks/types.ts";
import { attribute, type Element, isElement, textOf } from "../html/tree.ts";
import type { ParsedPage } from "../page.ts";

const RUNNABLE_TYPE = /^\s*(?:$|module|\w+\/(?:java|ecma)script|text\/babel)/i;
const APART_FROM_CONTENT = /^(?:script|style|noscript|template|svg|nav|footer|aside|button|select|pre)$/;
const WIDGET_NAME =
  /\b(?:ads?|advert\w*|banner|share|social|comments?|disqus|related|recommend\w*|newsletter|subscribe|cookies?|consent|\w*captcha|modal|popup|toast|icon|player|video|audio|maps?|rating|cart|search|forms?|errors?|messages?)\b/i;
const MAX_NAME_CHARS = 200;

/** A page with what was read of it. */
export interface DiagnosedPage {
  page: ParsedPage;
  title: string;
  /** The blocks that were kept. */
  shown: PageBlock[];
}

/** The code of each script that a browser would run. That of an external one is empty. */
export function scriptsOf({ headElements }: ParsedPage): string[] {
  const isRun = (element: Element): boolean => RUNNABLE_TYPE.test(attribute(element, "type") ?? "");
  return headElements.filter((element) => element.tag === "script" && isRun(element)).map(textOf);
}

/** The visible elements of the main content if the page marks it, or else of the body, without menus and controls. */
export function contentElements({ elements, isHidden }: ParsedPage): Element[] {
  const found: Element[] = [];
  const visit = (element: Element): void => {
    if (APART_FROM_CONTENT.test(element.tag) || (element.tag !== "main" && isHidden(element))) return;
    found.push(element);
    for (const child of element.children) if (isElement(child)) visit(child);
  };
  const mains = elements.filter(({ tag }) => tag === "main");
  const root = mains.find((main) => !isHidden(main)) ?? elements.find(({ tag }) => tag === "body");
  if (root) visit(root);
  return found;
}

/** Whether an element's tag or attributes name it as an advertisement, a player, a form or the like. */
export function isWidget({ tag, attributes }: Element): boolean {
  // These two list what a frame may do, such as "allow-forms".
  const isPermission = (i: number): boolean => /^(?:sandbox|allow)$/.test(attributes[i - 1] ?? "");
  const names = attributes.map((text, i) => (isPermission(i) ? "" : text.slice(0, MAX_NAME_CHARS)));
  return WIDGET_NAME.test(`${tag} ${names.join(" ")}`.replaceAll("_", " "));
}

/** The text of an element that holds nothing else that a browser would show. */
export function soleText({ children }: Element): string | undefined {
  let text = "";
  for (const child of children) {
    if (!isElement(child)) text += child;
    else if (!/^(?:script|style|noscript|#.*)$/.test(child.tag)) return undefined;
  }
  return text.trim();
}
