import { oneLine } from "../support/index.ts";
import { attribute, type Element, find } from "./html/tree.ts";

const MAX_VALUE_CHARS = 100;
/** Attributes with which frameworks turn a link into a request that changes something, or ask first. */
const ACTION_ATTRIBUTE = /method|confirm|hx-(?:post|put|patch|delete)$|^data-(?:post|request-type)$/;
const ACTION_SCRIPT = /confirm|submit\(/i;
const NOT_FOR_ROBOTS = /\b(?:nofollow|edit)\b/i;
const WORD = /\p{L}{2}|[\d\p{sc=Han}]/u;

/**
 * What a link's markup says about what it does, if anything. `text` is what it shows: one that shows no word is named
 * by its tooltip and its icon.
 */
export function linkAttributes(link: Element, text: string): Record<string, string> | undefined {
  const isIcon = !WORD.test(text);
  let found: Record<string, string> | undefined;
  for (let i = 0; i < link.attributes.length; i += 2) {
    const name = link.attributes[i] as string;
    if (!isTelling(name, link.attributes[i + 1] ?? "", isIcon)) continue;
    found = { ...found, [oneLine(name, MAX_VALUE_CHARS)]: oneLine(attribute(link, name) ?? "", MAX_VALUE_CHARS) };
  }
  const iconClass = isIcon && `${link.className} ${find(link, ({ className }) => className !== "")?.className ?? ""}`;
  return iconClass && iconClass !== " " ? { ...found, class: oneLine(iconClass, MAX_VALUE_CHARS) } : found;
}

function isTelling(name: string, value: string, isIcon: boolean): boolean {
  if (name === "href" || name === "class") return false;
  if (name === "rel") return NOT_FOR_ROBOTS.test(value);
  if (name === "onclick") return ACTION_SCRIPT.test(value);
  if (name === "title" || name === "aria-label") return isIcon;
  return ACTION_ATTRIBUTE.test(name);
}
