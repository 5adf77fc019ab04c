import type { ElementHandle } from "playwright-core";
import { runInFrame, scriptFor } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { oneLine } from "../support/index.ts";
import type { Step } from "./perform.ts";

const KEYS =
  "Enter Tab Escape Backspace Delete Insert Space Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight Shift Control Alt Meta".split(
    " ",
  );
const KEY_ALIASES: Record<string, string> = {
  return: "enter",
  esc: "escape",
  del: "delete",
  ctrl: "control",
  cmd: "meta",
  command: "meta",
  option: "alt",
  spacebar: "space",
};

export async function click({ waitOptions }: Step, element: ElementHandle<Element>): Promise<void> {
  // A styled checkbox lies under its own decoration or off the screen, where no pointer can reach it.
  const wasClicked = await element.evaluate((box) => {
    if (!(box instanceof HTMLInputElement) || !/^(?:checkbox|radio)$/.test(box.type) || box.disabled) return false;
    box.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = box.getBoundingClientRect();
    const hit = (box.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
    const isDecorated =
      hit !== box && (width < 2 || !hit || (hit !== document.body && box.parentElement?.contains(hit)));
    if (isDecorated) box.click();
    return isDecorated;
  });
  if (!wasClicked) await element.click({ ...waitOptions, noWaitAfter: true });
}

export async function check(step: Step, element: ElementHandle<Element>, wanted: boolean): Promise<void> {
  const { isChecked, isRadio } = await element.evaluate((node) => {
    const box = node instanceof HTMLLabelElement ? (node.control ?? node) : node;
    const declared = box.getAttribute("aria-checked") ?? box.getAttribute("aria-pressed");
    const isNative = box instanceof HTMLInputElement && /^(?:checkbox|radio)$/.test(box.type);
    return {
      isChecked: isNative ? box.checked : declared && declared === "true",
      isRadio: box.matches('[type="radio"]'),
    };
  });
  if (isChecked === null)
    throw new WebToolsError("action_failed", "That element is not a checkbox, switch or radio button. Use click.");
  if (isChecked === wanted) return;
  if (isRadio && !wanted)
    throw new WebToolsError("action_failed", "A radio button cannot be unchecked. Check another one.");
  await click(step, element);
}

/** Replaces a field's value. Resolves to whether the field is for a password. */
export async function fill(step: Step, element: ElementHandle<Element>, text: string): Promise<boolean> {
  const type = await element.evaluate((field) => (field as HTMLInputElement).type);
  if (type?.startsWith("select")) await select(step, element, [text]);
  else if (/^(?:text|search|password|textarea)$/.test(type) && /[!-~]$/.test(text)) {
    // The last character is a real key press, for fields that listen to keys instead of input.
    await element.fill(text.slice(0, -1), step.waitOptions);
    await step.tab.page.keyboard.type(text.slice(-1));
  } else await element.fill(text, step.waitOptions);
  return type === "password";
}

export async function select({ waitOptions }: Step, element: ElementHandle<Element>, choices: string[]): Promise<void> {
  const list = await element.evaluate((field) =>
    field instanceof HTMLSelectElement
      ? { isMultiple: field.multiple, options: [...field.options].map(({ label, value }) => ({ label, value })) }
      : undefined,
  );
  if (!list)
    throw new WebToolsError("action_failed", "That element is not a native list. Click it, then click the option.");
  const fold = (text: string): string => text.normalize().replace(/\s+/g, " ").trim().toLowerCase();
  const indexOf = (choice: string): number =>
    [
      list.options.findIndex(({ label }) => label === choice),
      list.options.findIndex(({ value }) => value === choice),
      list.options.findIndex(({ label, value }) => fold(label) === fold(choice) || fold(value) === fold(choice)),
    ].find((index) => index >= 0) ?? -1;
  const wanted = choices.flatMap((choice) =>
    list.isMultiple && indexOf(choice) < 0 ? choice.split(/[,|\n]/) : choice,
  );
  const unknown = wanted.find((choice) => indexOf(choice) < 0);
  if (unknown !== undefined) {
    throw new WebToolsError(
      "action_failed",
      `The list has no option "${oneLine(unknown, 60)}". Choose one that it shows.`,
    );
  }
  await element.selectOption(
    wanted.map((choice) => ({ index: indexOf(choice) })),
    waitOptions,
  );
}

/** A key or chord as Playwright spells it, from the way people do: `ctrl+a`, `esc`, `page down`. */
export function keyName(typed: string): string {
  if (typed.length === 1) return typed;
  const spell = (part: string): string => {
    const squashed = part.toLowerCase().replace(/[\s_-]/g, "");
    const name = KEY_ALIASES[squashed] ?? squashed;
    const known = KEYS.find((key) => key.toLowerCase() === name || key.toLowerCase() === `arrow${name}`);
    return known ?? (/^f\d+$/.test(name) ? name.toUpperCase() : part.trim());
  };
  return typed
    .trim()
    .split(/\+(?=.)/)
    .map(spell)
    .join("+");
}

export async function scroll(
  { tab }: Step,
  element: ElementHandle<Element> | undefined,
  to: string | undefined,
): Promise<void> {
  if (element && !to) await element.evaluate((node) => node.scrollIntoView({ block: "start", behavior: "instant" }));
  else {
    const start = element ?? (await tab.page.evaluateHandle<Element>(scriptFor((watcher) => watcher.scroller())));
    await start.evaluate((node, direction) => {
      let pane = node;
      while (
        pane.parentElement &&
        !(pane.scrollHeight > pane.clientHeight && /auto|scroll/.test(getComputedStyle(pane).overflowY))
      ) {
        pane = pane.parentElement;
      }
      if (!pane.parentElement) pane = document.scrollingElement ?? pane;
      const distance = direction === "top" || direction === "bottom" ? pane.scrollHeight : pane.clientHeight * 0.9;
      pane.scrollBy({ top: direction === "top" || direction === "up" ? -distance : distance, behavior: "instant" });
    }, to);
    await start.dispose();
  }
  // Scroll listeners and observers run with the next frame.
  await runInFrame(
    tab.page.mainFrame(),
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
