import { Script } from "node:vm";
import type { BrowserApi, BrowserCallOptions, PageState, TabInfo } from "@webtools/core";
import { cutLine as cutLineAt, markUntrusted, oneLine, stateOutput, untrustedText } from "@webtools/core/adapter";
import type { BlockResult } from "../result.ts";
import type { ActionType, BrowserAction } from "./input.ts";
import { pythonStr } from "./python-text.ts";
import { part, reply } from "./reply.ts";
import { screenshotFile } from "./screenshot-file.ts";
import { PlainError } from "./sessions.ts";

const HTML_PREVIEW_CHARS = 1000;
const MAX_ECHO_CHARS = 500;
const LIST_REQUESTS = "performance.getEntries().map((entry) => entry.name).filter((name) => /^https?:/.test(name))";

export interface ActionContext {
  browser: BrowserApi;
  /** The session's scope, the call's signal and a budget for snapshots. */
  options: BrowserCallOptions & { maxChars: number };
  /** The budget of a result's main text. */
  maxChars: number;
  screenshotsDir: string;
}

export type PageActionType = Exclude<ActionType, "init_session" | "list_local_sessions" | "close">;

/**
 * The actions within a session. Strands starts the calls of one turn together, so each makes its first call to core
 * before it awaits anything: core then runs them in the model's order.
 */
export const pageActions: {
  [Type in PageActionType]: (action: BrowserAction<Type>, context: ActionContext) => Promise<BlockResult>;
} = {
  navigate: ({ url }, c) => acted(`Navigated to ${echo(url)}`, c.browser.open(url, c.options), c),
  click: ({ selector }, c) => acted(`Clicked element: ${echo(selector)}`, c.browser.click(selector, c.options), c),
  type: ({ selector, text }, c) =>
    acted(`Typed '${echo(text)}' into ${echo(selector)}`, c.browser.type(selector, text, c.options), c),
  press_key: ({ key }, c) => acted(`Pressed key: ${echo(key)}`, c.browser.press(key, c.options), c),
  refresh: (_, c) => acted("Page refreshed", c.browser.reload(c.options), c),
  back: (_, c) => acted("Navigated back", c.browser.back(c.options), c),
  forward: (_, c) => acted("Navigated forward", c.browser.forward(c.options), c),

  async evaluate({ script }, c) {
    const { value, ...state } = await c.browser.evaluate(script, c.options);
    const { text, cutLine } = part(pythonStr(value), 0, c.maxChars - c.options.maxChars - MAX_ECHO_CHARS);
    const changed = state.snapshot !== "" || state.dialogs.length > 0;
    return reply(
      `Evaluation result${hasBareReturn(script) ? " (fixed)" : ""}: ${text}`,
      cutLine && "[Cut: the result is longer. Have the script return a part of it.]",
      changed ? await describe(state, c) : "",
    );
  },

  async get_text({ selector, query, offset = 0 }, c) {
    if (!selector) {
      return reply(await describe(await c.browser.snapshot({ ...c.options, query, offset: offset || undefined }), c));
    }
    const { text, cutLine } = part(await c.browser.text(selector, c.options), offset, c.maxChars);
    return reply(`Text content: ${text}`, cutLine);
  },

  async get_html({ selector, offset = 0 }, c) {
    const html = untrustedText(await c.browser.html({ ...c.options, target: selector || undefined }));
    const previewChars = Math.min(HTML_PREVIEW_CHARS, Math.floor(c.maxChars / 2));
    if (offset > 0 || html.length <= previewChars) {
      const { text, cutLine } = part(html, offset, c.maxChars);
      // Model providers refuse an empty block.
      return reply(text || "(empty)", cutLine);
    }
    const preview = html.slice(0, previewChars).replace(/[\ud800-\udbff]$/, "");
    return reply(`${preview}...`, cutLineAt(preview.length, html.length));
  },

  async screenshot({ path }, c) {
    const file = screenshotFile(c.screenshotsDir, path);
    await file.save((await c.browser.screenshot({ ...c.options, format: file.format })).data);
    return reply(`Screenshot saved as ${file.path}`);
  },

  async new_tab({ tab_id: id, url }, c) {
    const [tabs, state] = await besideTabs(c, () => c.browser.newTab({ ...c.options, id: id || undefined, url }));
    if (tabs.some((tab) => tab.id === id)) throw new PlainError(`Tab with ID ${id} already exists`);
    const { tab } = await state;
    const text = `Created new tab with ID: ${tab} and switched active tab to ${tab}.`;
    return url ? acted(text, state, c) : reply(text);
  },

  async switch_tab({ tab_id: id }, c) {
    const [tabs, state] = await besideTabs(c, () => c.browser.switchTab(id, c.options));
    return acted(`Switched to tab: ${findTab(tabs, id).id}`, state, c);
  },

  async close_tab({ tab_id: id }, c) {
    const [tabs, closing] = await besideTabs(c, () => c.browser.closeTab({ ...c.options, id: id || undefined }));
    const tab = findTab(tabs, id);
    await closing;
    return reply(`Closed tab: ${tab.id}`);
  },

  async list_tabs(_, c) {
    const tabs = await c.browser.tabs(c.options);
    return json(Object.fromEntries(tabs.map(({ id, url, active }) => [id, { url: oneLine(url, 500), active }])), c);
  },

  get_cookies: async (_, c) => json(await c.browser.cookies(c.options), c),

  async set_cookies({ cookies }, c) {
    await c.browser.setCookies(cookies, c.options);
    return reply("Cookies set successfully");
  },

  /** The original records nothing. The page keeps its own list of requests, which is shown here. */
  async network_intercept({ pattern }, c) {
    const { value } = await c.browser.evaluate(LIST_REQUESTS, c.options);
    const urls = [value].flat().filter((url) => typeof url === "string" && matchesGlob(url, pattern));
    const { text, cutLine } = part(urls.join("\n") || "None.", 0, c.maxChars - MAX_ECHO_CHARS);
    return reply(
      `Network interception set for ${echo(pattern)}`,
      `This page's matching requests so far (call again for later ones):\n${markUntrusted(text)}`,
      cutLine && "[Cut: use a narrower pattern.]",
    );
  },

  execute_cdp: async ({ method, params }, c) => json(await c.browser.cdp(method, params, c.options), c),
};

async function acted(text: string, state: Promise<PageState>, context: ActionContext): Promise<BlockResult> {
  return reply(text, await describe(await state, context));
}

/** The page with the refs that the model can act on. The original has no action for dialogs and dismisses them. */
async function describe(first: PageState, { browser, options, maxChars }: ActionContext): Promise<string> {
  let state = first;
  const dialogs = [...state.dialogs];
  // The bound is for a page that answers each dismissal with another dialog.
  while (state.dialogs.some(({ open }) => open) && dialogs.length < 5) {
    state = await browser.answerDialog(false, options);
    dialogs.push(...state.dialogs.filter(({ open }) => open));
  }
  const notes = dialogs.some(({ open }) => open) ? ["The dialog was dismissed.", ...state.notes] : state.notes;
  return stateOutput({ ...state, notes, dialogs: dialogs.map((dialog) => ({ ...dialog, open: false })) }, maxChars)
    .text;
}

/** Starts a change of tabs, and gives the tabs as they were just before it. Its failure waits to be asked for. */
async function besideTabs<T>(context: ActionContext, change: () => Promise<T>): Promise<[TabInfo[], Promise<T>]> {
  const before = context.browser.tabs(context.options);
  const changing = change();
  changing.catch(() => {});
  return [await before, changing];
}

function findTab(tabs: TabInfo[], id: string | undefined): TabInfo {
  const tab = tabs.find((each) => (id ? each.id === id : each.active));
  if (tab) return tab;
  const available = pythonStr(tabs.map((each) => each.id));
  throw new PlainError(`Tab with ID '${echo(id ?? "None")}' not found. Available tabs: ${available}`);
}

function json(value: unknown, context: ActionContext): BlockResult {
  const { text, cutLine } = part(JSON.stringify(value, null, 2), 0, context.maxChars);
  return reply(text, cutLine && "[Cut: the JSON is longer than limits.maxChars allows.]");
}

/** The model's own words, repeated back to it. */
const echo = (text: string): string => (text.length > MAX_ECHO_CHARS ? oneLine(text, MAX_ECHO_CHARS) : text);

/** The original reports that it repaired such a script. It is only compiled here, never run. */
function hasBareReturn(script: string): boolean {
  try {
    new Script(script);
    return false;
  } catch (error) {
    return /Illegal return/.test(String(error));
  }
}

/** Whether the pieces between the stars occur in order. */
function matchesGlob(url: string, pattern: string): boolean {
  let from = 0;
  return pattern.split(/\*+/).every((piece) => {
    const at = url.indexOf(piece, from);
    from = at + piece.length;
    return at !== -1;
  });
}
