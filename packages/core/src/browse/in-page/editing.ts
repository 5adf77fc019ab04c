import type { OnElement } from "../../chromium/index.ts";
import type { ControlHelpers } from "./helpers.ts";

/** Follows one entry of text, which a page may spread over several fields. */
export interface TextEntry {
  /** What the fields that took the text hold now. Undefined if they are gone, or pass their text on to the page. */
  value(): string | undefined;
  hasFocus(): boolean;
  /** Whether any text has reached the field, even if the page took it out again. */
  sawInput(): boolean;
  /** Selects the field's text, if it still has the focus. Says whether it did. */
  selectAll(): boolean;
  /** If the focus has moved on to another box, selects what that holds. */
  selectNextBox(): void;
  stop(): void;
}

/** Focuses a field and starts to follow what is typed. `placeholder` is shown in place of a secret. */
export function beginEntry(
  { element, watcher }: OnElement,
  { replaces, placeholder }: { replaces: boolean; placeholder?: string },
  helpers: ControlHelpers,
): TextEntry {
  const { linesOf } = helpers.createTextReader(watcher);
  const field = element as HTMLInputElement;
  const fields = new Set([field]);
  function follow(each: HTMLInputElement): void {
    fields.add(each);
    if (placeholder) watcher.secretFields.set(each, placeholder);
    else if (replaces) watcher.secretFields.delete(each);
  }
  const root = element.getRootNode() as Document;
  const hasFocus = (): boolean => element.contains(root.activeElement);
  let sawInput = false;
  const onInput = (): void => {
    sawInput = true;
  };
  const onKey = (event: Event): void => {
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement) follow(target);
  };

  if (replaces) field.focus();
  if (replaces && element.matches("input, textarea")) field.select();
  follow(field);
  addEventListener("keydown", onKey, true);
  addEventListener("input", onInput, true);
  return {
    value() {
      if ([...fields].some((each) => !each.isConnected)) return undefined;
      if (field.isContentEditable) return linesOf(field);
      // An EditContext holds only the text around the caret, which says no more than whether there is any.
      if (Reflect.get(element, "editContext")?.text === "") return "";
      return "value" in element ? [...fields].map(({ value }) => value).join("") : undefined;
    },
    hasFocus,
    sawInput: () => sawInput,
    selectAll() {
      if (hasFocus()) field.select();
      return hasFocus();
    },
    selectNextBox() {
      const box = root.activeElement;
      if (box instanceof HTMLInputElement && !fields.has(box)) box.select();
    },
    stop() {
      removeEventListener("keydown", onKey, true);
      removeEventListener("input", onInput, true);
    },
  };
}

/** Offers text as a paste, which editors neither indent nor complete. Says whether the page took it. */
export function paste({ element }: OnElement, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  return !element.dispatchEvent(event);
}

/** What an editor would copy now. The clipboard is not touched. */
export function copy({ element }: OnElement): string | undefined {
  const clipboardData = new DataTransfer();
  element.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  return clipboardData.types.includes("text/plain") ? clipboardData.getData("text/plain") : undefined;
}

/** Selects the first place where an element has the text, or all that it has. Says whether it found it. */
export function selectTextIn({ element }: OnElement, text: string | undefined): boolean {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    const start = element.value.indexOf(text ?? "");
    if (start < 0) return false;
    element.focus();
    if (text === undefined) element.select();
    else element.setSelectionRange(start, start + text.length);
    return true;
  }

  // Each character that counts, with its place. White space does not: it is displayed otherwise than it is stored.
  const places: [node: Node, offset: number][] = [];
  let characters = "";
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && places.length < 1_000_000; node = walker.nextNode()) {
    if (!node.parentElement?.checkVisibility()) continue;
    for (const { 0: character, index } of (node as Text).data.matchAll(/\S/g)) {
      characters += character;
      places.push([node, index]);
    }
  }
  const wanted = text?.replace(/\s/g, "") ?? characters;
  const start = characters.indexOf(wanted);
  const [first, last] = [places[start], places[start + wanted.length - 1]];
  if (!first || !last) return false;
  first[0].parentElement?.closest<HTMLElement>("[contenteditable]")?.focus();
  first[0].parentElement?.scrollIntoView({ block: "nearest", behavior: "instant" });
  getSelection()?.setBaseAndExtent(...first, last[0], last[1] + 1);
  // Toolbars for a selection appear when the button is let go.
  last[0].parentElement?.dispatchEvent(new MouseEvent("mouseup", { bubbles: true, composed: true }));
  return true;
}
