import type { ElementHandle, Frame } from "playwright-core";
import { installWatcher, type Watcher, watcherHelpers } from "./in-page/watcher.ts";

/** How many of a page's frames are looked into, and how long each may take to answer. */
export const MAX_FRAMES = 20;
export const FRAME_ANSWER_MS = 3000;

/** Bundlers that keep function names put calls to a helper of theirs inside our functions. The page needs it too. */
function bundlerHelper(): string {
  const sample = (): unknown => {
    const named = (): void => {};
    return named;
  };
  // Bounded input: the source of the function above.
  const helper = /([\w$]+)\(\s*\(\)\s*=>\s*\{\s*\},\s*["'`]named/.exec(String(sample))?.[1];
  return helper ? `const ${helper} = (value) => value;` : "";
}

/** In-page functions cannot import, so those that one calls are sent with it, by name. */
type Helpers = Record<string, (...args: never[]) => unknown>;
type InPage<Subject, Input, Sent, Output> = (subject: Subject, input: Input, helpers: Sent) => Output;

const WATCHER = 'window[Symbol.for("webtools.watcher")]';
const NOT_KEPT = "webtools: not kept";
const watcherSource = (): string => `${WATCHER} ?? (${installWatcher})(${helpersSource(watcherHelpers)})`;
/** A number for each in-page function, and the numbers that each frame was last known to keep. */
const scriptIds = new Map<string, number>();
const keptIn = new WeakMap<Frame, Set<number>>();

function helpersSource(helpers: Helpers = {}): string {
  const members = Object.entries(helpers).map(([name, helper]) => `${name}: ${helper}`);
  return `{ ${members.join(", ")} }`;
}

function callSource(code: unknown, subject: string, input: unknown, helpers?: Helpers): string {
  return `{ ${bundlerHelper()} return (${code})(${subject}, ${JSON.stringify(input)}, ${helpersSource(helpers)}); }`;
}

/** The source of a call to an in-page function. */
export function scriptFor<Input, Sent extends Helpers>(
  code: InPage<Watcher, Input, Sent, unknown>,
  input?: Input,
  helpers?: Sent,
): string {
  return `(() => ${callSource(code, watcherSource(), input, helpers)})()`;
}

/** Runs an in-page function. A document keeps it, since sending and compiling it again would slow every action. */
export async function runInFrame<Input, Sent extends Helpers, Output>(
  frame: Frame,
  code: InPage<Watcher, Input, Sent, Output>,
  input?: Input,
  helpers?: Sent,
): Promise<Awaited<Output>> {
  const source = String(code);
  const id = scriptIds.get(source) ?? scriptIds.size;
  scriptIds.set(source, id);
  const argument = JSON.stringify(input);
  if (keptIn.get(frame)?.has(id)) {
    const call = `(${WATCHER}?.scripts?.get(${id}) ?? (() => "${NOT_KEPT}"))(${argument})`;
    const output: Awaited<Output> = await frame.evaluate(call);
    if (output !== NOT_KEPT) return output;
    keptIn.delete(frame);
  }
  keptIn.set(frame, (keptIn.get(frame) ?? new Set<number>()).add(id));
  return frame.evaluate<Awaited<Output>>(`(() => {
    ${bundlerHelper()}
    const [watcher, code, helpers] = [${watcherSource()}, ${source}, ${helpersSource(helpers)}];
    watcher.scripts.set(${id}, (input) => code(watcher, input, helpers));
    return code(watcher, ${argument}, helpers);
  })()`);
}

/** What an in-page function that works on one element is given. */
export interface OnElement {
  element: Element;
  watcher: Watcher;
}

/** An in-page function in the form that an element's `evaluate` and `evaluateHandle` take. */
export function onElement<Input, Sent extends Helpers, Output>(
  code: InPage<OnElement, Input, Sent, Output>,
  input?: Input,
  helpers?: Sent,
): (element: Element) => Output {
  const source = `(element) => ${callSource(code, `{ element, watcher: ${watcherSource()} }`, input, helpers)}`;
  // Playwright wants a function, and uses nothing of it but its text.
  return Object.assign(() => undefined as Output, { toString: () => source });
}

/** The element that a frame's watcher holds under this key, if it is still in the page. The caller disposes of it. */
export async function heldElement(frame: Frame, key: string): Promise<ElementHandle<Element> | undefined> {
  const find = (watcher: Watcher, wanted: string): Element | undefined => {
    const element = watcher.held.get(wanted)?.deref();
    return element?.isConnected ? element : undefined;
  };
  const handle = await frame.evaluateHandle(scriptFor(find, key));
  return (handle.asElement() as ElementHandle<Element> | null) ?? undefined;
}

/** The frame inside the frame element that is held under this key. */
export async function heldFrame(parent: Frame, key: string): Promise<Frame | undefined> {
  const element = await heldElement(parent, key);
  const frame = await element?.contentFrame();
  element?.dispose().catch(() => {});
  // A lazy frame that has not begun to load has no address, and would never answer.
  return frame?.url() && !frame.url().startsWith("chrome-error:") ? frame : undefined;
}
