// Whatever came from a page is shown through text nodes, never as HTML.
export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

export function element(tag: string, textContent: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent, className });
}

export function button(text: string, onclick: () => void, className = ""): HTMLElement {
  return Object.assign(element("button", text, className), { type: "button", onclick });
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
