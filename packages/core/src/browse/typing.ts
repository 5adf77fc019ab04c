import type { ElementHandle, JSHandle } from "playwright-core";
import { actionFailed, onElement } from "../chromium/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { untimed } from "./deadline.ts";
import { type ControlCheck, compareText, NO_CHECK } from "./differences.ts";
import { FORMATS, formatValue } from "./formats.ts";
import type { ControlInfo } from "./in-page/controls.ts";
import { beginEntry, copy, paste, type TextEntry } from "./in-page/editing.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import { nextPaint, typeCharacter } from "./keyboard.ts";
import type { ActionStep } from "./perform.ts";
import type { PointerTarget } from "./targets.ts";

/** A longer text is entered at once, as if pasted, with only its last character as a key. */
const MAX_KEYED_CHARS = 300;
const SELECT_ALL = "ControlOrMeta+a";

export interface Control extends ControlInfo {
  element: ElementHandle<Element>;
  /** What the target meant, which may be a point, or an element around the control. */
  pointed?: PointerTarget;
}

/** One entry of text in one control. */
interface Typing {
  step: ActionStep;
  control: Control;
  entry: JSHandle<TextEntry>;
  text: string;
  /** False when the text goes in at the caret. */
  replaces: boolean;
  isSecret: boolean;
}

/** Types into a field, an editor or a terminal. `typed` may hold the placeholders of secrets. */
export async function enterText(
  step: ActionStep,
  control: Control,
  typed: string,
  replaces: boolean,
): Promise<ControlCheck> {
  const { session } = step;
  const isSecret = session.secrets.areIn(typed);
  const revealed = isSecret ? session.secrets.reveal(typed, await addressesOf(control.element)) : typed;
  const hasFormat = control.kind === "formatted" || (control.kind === "number" && replaces);
  const text = hasFormat ? formatted(control, revealed) : revealed.replace(/\r\n?/g, "\n");
  if (control.type === "password" && text && !isSecret) session.passwords.add(text);

  const start = { replaces, placeholder: isSecret ? typed : undefined };
  const entry = step.hold(await control.element.evaluateHandle(onElement(beginEntry, start, controlHelpers)));
  const typing = { step, control, entry, text, replaces, isSecret };
  try {
    if (replaces && !control.isCodeBox && !(await entry.evaluate((each) => each.hasFocus()))) {
      throw actionFailed(
        "The field did not take the focus, so nothing was typed. Close what lies over it, or leave out the target to type where the focus is.",
      );
    }
    if (control.kind === "formatted") return await setFormatted(typing);
    if (control.kind === "editor") return await typeInEditor(typing);
    if (control.kind === "area") return await typeInArea(typing);
    if (control.kind !== "terminal") return await typeInLine(typing);
    await sendKeys(step, text);
    return NO_CHECK;
  } finally {
    entry.evaluate((each) => each.stop()).catch(() => {});
  }
}

/** Presses a key for each character, with Enter for a line break. */
export async function sendKeys(step: ActionStep, text: string): Promise<void> {
  for (const character of text) {
    if (character === "\n" || character === "\t")
      await step.tab.page.keyboard.press(character === "\n" ? "Enter" : "Tab");
    else await typeCharacter(step, character);
  }
}

/** The addresses of an element's frame and of all that hold it, since any of them could take the focus and the keys. */
async function addressesOf(element: ElementHandle<Element>): Promise<string[]> {
  const addresses: string[] = [];
  for (let frame = await element.ownerFrame(); frame; frame = frame.parentFrame()) {
    // Its parent wrote it. An empty frame is not trusted so, because whoever sent it to about:blank owns it.
    if (frame.url() !== "about:srcdoc") addresses.push(frame.url());
  }
  return addresses;
}

function formatted({ type, language }: Control, text: string): string {
  const value = formatValue(type, text, language);
  if (value !== undefined) return value;
  throw new WebToolsError(
    "invalid_input",
    `The field takes ${FORMATS[type]}. The text is not one, or could mean two, so the old value was kept.`,
  );
}

const heldText = ({ entry }: Typing): Promise<string | undefined> =>
  // It fails when the text made the page leave, as the last digit of a code does.
  entry.evaluate((each) => each.value()).catch(() => undefined);

function checkValue(typing: Typing): ControlCheck {
  const { control, text, replaces, isSecret } = typing;
  const options = {
    mayFormat: control.kind === "line" || control.kind === "number",
    isPrivate: isSecret || control.isPassword,
  };
  return async () => {
    const held = await heldText(typing);
    if (held === undefined || (!replaces && held.includes(text.trim()))) return undefined;
    return compareText(text, held, options);
  };
}

async function setFormatted(typing: Typing): Promise<ControlCheck> {
  await typing.control.element.fill(typing.text, untimed(typing.step));
  return checkValue(typing);
}

/** Enters text over the selection, without the keys that would send a form or leave the field. */
async function typeOverSelection({ step, isSecret }: Typing, text: string): Promise<void> {
  const characters = [...text];
  // A secret goes in at once, which leaves no time for the focus to move.
  const isKeyed = characters.length <= MAX_KEYED_CHARS && !isSecret;
  const head = characters.splice(0, isKeyed ? 0 : characters.length - 1).join("");
  if (head) await step.tab.page.keyboard.insertText(head);
  for (const character of characters) await typeCharacter(step, character);
}

async function clear(typing: Typing): Promise<void> {
  // In an empty field, this key would remove the tag or the digit before it.
  if (typing.replaces && (await heldText(typing))) await typing.step.tab.page.keyboard.press("Delete");
}

async function typeInLine(typing: Typing): Promise<ControlCheck> {
  const { step, control, entry } = typing;
  const text = typing.text.replaceAll("\n", " ");
  if (text === "") await clear(typing);
  else if (control.isCodeBox && text.length > 1) {
    for (const character of text) {
      await typeCharacter(step, character);
      await nextPaint(step);
      // It fails once the page has left, and the rest of the code must not go to the next one.
      const isSamePage = await entry
        .evaluate((each) => each.selectNextBox())
        .then(
          () => true,
          () => false,
        );
      if (!isSamePage) break;
    }
  } else await typeOverSelection(typing, text);
  return checkValue(typing);
}

async function typeInArea(typing: Typing): Promise<ControlCheck> {
  const { step, control, entry, text, replaces } = typing;
  const check = checkValue(typing);
  const [first] = text;
  // An editor may close a bracket or take a line break as a key, so only a letter or digit can tell it from a terminal.
  if (control.isUnseen && !/^[\p{L}\p{N}]/u.test(text)) return typeInEditor(typing);
  if (first === undefined) return (await heldText(typing)) ? clear(typing).then(() => check) : typeInEditor(typing);

  // The first key shows whether the textarea keeps its text, hands it to an editor, or only lends a terminal its keys.
  await typeCharacter(step, first);
  await nextPaint(step);
  const isHandedOn = control.isUnseen || ((await heldText(typing)) === "" && /\S/.test(first));
  if (isHandedOn) {
    const feedsEditor = !control.isNamedTerminal && (await entry.evaluate((each) => each.sawInput()));
    const rest = text.slice(first.length);
    if (feedsEditor) return typeInEditor(replaces ? typing : { ...typing, text: rest });
    await sendKeys(step, rest);
    return async () => UNCHECKED;
  }
  await typeOverSelection(typing, text.slice(first.length));
  // Scripts that close brackets or indent do so for keys, and leave alone what comes at once.
  if (replaces && (await check()) && (await entry.evaluate((each) => each.selectAll()))) {
    await step.tab.page.keyboard.insertText(text);
  }
  return check;
}

const UNCHECKED = {
  message: "The field hands its text on to the page, so it could not be checked. See what the page shows.",
  isWrong: false,
};

async function typeInEditor(typing: Typing): Promise<ControlCheck> {
  const { step, control, text, replaces, isSecret } = typing;
  const { keyboard } = step.tab.page;
  // Only the editor knows all of its text, so it is asked with the key that a person would use.
  if (replaces) await keyboard.press(SELECT_ALL);
  const isPasted = text !== "" && (await control.element.evaluate(onElement(paste, text)));
  if (text === "" && replaces) await keyboard.press("Backspace");
  else if (!isPasted && text.includes("\n")) await keyboard.insertText(text);
  else if (!isPasted) await typeOverSelection(typing, text);
  await step.tab.settle(step.context);

  const shown = await heldText(typing);
  if (!replaces || (shown !== undefined && !compareText(text, shown))) return NO_CHECK;
  const whole = isPasted ? await wholeDocument(typing) : shown;
  const isUnknown = whole === undefined || (whole === "" && !isPasted && !control.isEditableContent);
  const difference = isUnknown ? UNCHECKED : compareText(text, whole, { isPrivate: isSecret });
  return async () => difference;
}

/** Editors draw only the lines in view, but copy them all. */
async function wholeDocument(typing: Typing): Promise<string | undefined> {
  const { keyboard } = typing.step.tab.page;
  await keyboard.press(SELECT_ALL);
  await nextPaint(typing.step);
  const text = (await typing.control.element.evaluate(onElement(copy))) ?? (await heldText(typing));
  await keyboard.press("ArrowRight");
  return text;
}
