import { runInFrame } from "../chromium/index.ts";
import type { ActionStep } from "./perform.ts";
import type { ModifierKey } from "./types.ts";

const MODIFIERS: ModifierKey[] = ["Shift", "Control", "Alt", "Meta"];
const KEYS = [
  ..."Enter Tab Escape Backspace Delete Insert Space Home End PageUp PageDown".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
  ...MODIFIERS,
];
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

/** The keys in a text such as `ctrl+shift`. Undefined unless it names modifier keys and nothing else. */
export function modifiersIn(text: string): ModifierKey[] | undefined {
  const keys = text
    .split(/[+,\s]/)
    .filter(Boolean)
    .map(keyName) as ModifierKey[];
  return keys.length > 0 && keys.every((key) => MODIFIERS.includes(key)) ? keys : undefined;
}

export async function whileHolding(
  { tab }: ActionStep,
  keys: ModifierKey[],
  work: () => Promise<unknown>,
): Promise<void> {
  try {
    for (const key of keys) await tab.page.keyboard.down(key);
    await work();
  } finally {
    for (const key of keys) await tab.page.keyboard.up(key).catch(() => {});
  }
}

/** Types one character as a key, for pages that listen for keys. A line break or tab is text, and sends nothing. */
export async function typeCharacter({ tab, context }: ActionStep, character: string): Promise<void> {
  context.signal.throwIfAborted();
  if (/^[ -~]$/.test(character)) return tab.page.keyboard.type(character);
  if (character.length > 1 || character < " ") return tab.page.keyboard.insertText(character);
  // Playwright knows only an American keyboard, and would send no key for this one.
  await tab.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: character, text: character });
  await tab.cdp.send("Input.dispatchKeyEvent", { type: "keyUp", key: character });
}

/** Lets the page run what it has put off until its next paint. */
export async function nextPaint({ tab }: ActionStep): Promise<void> {
  const wait = (): Promise<unknown> => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  // It fails if the page has just left, which is no failure of the action.
  await runInFrame(tab.page.mainFrame(), wait).catch(() => {});
}
