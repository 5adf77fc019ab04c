import type { ElementHandle, Frame } from "playwright-core";
import { installWatcher, type Watcher } from "./in-page/watcher.ts";

/** Bundlers that keep function names put calls to a helper of theirs inside our functions. The page needs it too. */
function bundlerHelper(): string {
  const sample = (): unknown => {
    const named = (): void => {};
    return named;
  };
  const helper = /([\w$]+)\(\s*\(\)\s*=>\s*\{\s*\},\s*["'`]named/.exec(String(sample))?.[1];
  return helper ? `const ${helper} = (value) => value;` : "";
}

type InPage<Input, Helper, Output> = (watcher: Watcher, input: Input, helper: Helper) => Output;

/** The source of a call to an in-page function. `helper` is another such function, which it may call. */
export function scriptFor<Input, Helper>(code: InPage<Input, Helper, unknown>, input?: Input, helper?: Helper): string {
  const watcher = `window[Symbol.for("webtools.watcher")] ?? (${installWatcher})()`;
  return `(() => { ${bundlerHelper()} return (${code})(${watcher}, ${JSON.stringify(input)}, ${helper}); })()`;
}

export function runInFrame<Input, Helper, Output>(
  frame: Frame,
  code: InPage<Input, Helper, Output>,
  input?: Input,
  helper?: Helper,
): Promise<Awaited<Output>> {
  return frame.evaluate(scriptFor(code, input, helper));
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
