import type { Page } from "../content/index.ts";
import type { Approve, Json, WebEvent } from "../support/index.ts";

export interface BrowserCallOptions {
  /** Each scope has its own tabs and cookies, and its calls run in order. */
  scope?: string;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Takes the place of `browser.approve` for this call. */
  approve?: Approve;
  /** Receives this call's events, as well as the toolkit's own handler. */
  onEvent?: (event: WebEvent) => unknown;
}

export interface ActionOptions extends BrowserCallOptions {
  /** Shows only the parts of the page that match these words. */
  query?: string;
  /** Refuses a selector that matches several visible elements. By default the first is used, with a note. */
  strict?: boolean;
  /** The budget of `snapshot`. Default 3,000. */
  maxChars?: number;
}

export type ModifierKey = "Shift" | "Control" | "Alt" | "Meta";

export interface ClickOptions {
  /** Default `left`. */
  button?: "left" | "right" | "middle";
  /** 2 is a double click. Default 1. */
  clickCount?: number;
  /** Keys that are held down meanwhile. */
  modifiers?: ModifierKey[];
}

/** A control and the value to give it. */
export interface FieldValue {
  target: string;
  /** Text, a date, a number, options one a line, or `true` or `false` for a checkbox. */
  text: string;
}

export interface WaitOptions {
  text?: string;
  target?: string;
  durationMs?: number;
  /** Waits for `text` or `target` to go. */
  gone?: boolean;
}

/** A scope's cookies and storage, in Playwright's format. It holds logins: keep it as you would a password. */
export interface StorageState {
  cookies: BrowserCookie[];
  origins: { origin: string; localStorage: { name: string; value: string }[] }[];
}

export type TabInfo = {
  id: string;
  url: string;
  title: string;
  active: boolean;
};

/** One thing that a tab logged or requested. */
export interface LogEntry {
  kind: "console" | "exception" | "request";
  /** Such as `console.warn: Slow`, or `request error: POST /api/orders 500`. */
  text: string;
  /** A request's HTTP status, once it has one. */
  status?: number;
}

/** The active tab once an action has had its effect. */
export interface PageState {
  tab: string;
  url: string;
  title: string;
  /** The HTTP status of the tab's document. */
  status?: number;
  /** Text and elements, one a line, such as `button "Send" [ref=e4]`. */
  snapshot: string;
  /** Whether `snapshot` holds the page, what the action changed, or what matches `query`. */
  shows: "page" | "changes" | "matches";
  /** What an action did that changed no text, such as moving an element or typing into a canvas. */
  effect?: string;
  /** Set when `snapshot` was cut: `snapshot({ offset })` continues it. */
  more?: { offset: number; totalChars: number };
  /** Dialogs since the last call. An alert is closed at once; one that is `open` waits for `answerDialog`. */
  dialogs: { type: string; message: string; open: boolean }[];
  /** The ids of tabs that pages opened since the last call. The newest becomes active. */
  newTabs: string[];
  /** The paths of files saved since the last call. */
  downloads: string[];
  /** What else a caller should know, such as a page that is still loading. */
  notes: string[];
}

export interface BrowserCookie {
  name: string;
  value: string;
  /** When setting a cookie, give either `url`, or `domain` and `path`. */
  url?: string;
  domain?: string;
  path?: string;
  /** Unix time in seconds; -1 for a session cookie. */
  expires?: number;
  httpOnly?: boolean;
  secure?: boolean;
  sameSite?: "Strict" | "Lax" | "None";
}

/**
 * Drives the browser. A `target` is a ref from a snapshot, or a CSS or Playwright selector. `e4@10,20` is a point
 * within an element, and `@10,20` one of a screenshot. Methods act on the scope's active tab, wait for their effect and
 * throw `WebToolsError`. A scope with no tab gets an empty one, named `main`.
 */
export interface BrowserApi {
  open(url: string, options?: ActionOptions): Promise<PageState>;
  back(options?: ActionOptions): Promise<PageState>;
  forward(options?: ActionOptions): Promise<PageState>;
  reload(options?: ActionOptions): Promise<PageState>;
  click(target: string, options?: ActionOptions & ClickOptions): Promise<PageState>;
  doubleClick(target: string, options?: ActionOptions & Pick<ClickOptions, "modifiers">): Promise<PageState>;
  rightClick(target: string, options?: ActionOptions & Pick<ClickOptions, "modifiers">): Promise<PageState>;
  /** Drags `target` to another target, by a distance such as `+40,0`, or, if it is a slider, to a number. */
  drag(target: string, to: string | number, options?: ActionOptions): Promise<PageState>;
  hover(target: string, options?: ActionOptions): Promise<PageState>;
  /**
   * Replaces the control's value, or without a target types at the caret. A note says if it then holds something else.
   * `submit` presses Enter afterwards, unless it does.
   */
  type(target: string | undefined, text: string, options?: ActionOptions & { submit?: boolean }): Promise<PageState>;
  /** Sets controls of any kind, in order. Throws at the first that fails, and says which were set. */
  fill(fields: FieldValue[], options?: ActionOptions & { submit?: boolean }): Promise<PageState>;
  /** Selects the first place where `target` has `text`, or all of its text. */
  selectText(target: string, options?: ActionOptions & { text?: string }): Promise<PageState>;
  /** Chooses options by label or value, in a native list or a widget. */
  select(target: string, choice: string | string[], options?: ActionOptions): Promise<PageState>;
  check(target: string, checked: boolean, options?: ActionOptions): Promise<PageState>;
  /** Presses a key or a chord, such as `Enter` or `Control+A`, on `target` or wherever the focus is. */
  press(key: string, options?: ActionOptions & { target?: string }): Promise<PageState>;
  /** Scrolls the page, or `target`, by one screen or to an end. A `target` without a direction is brought into view. */
  scroll(
    options?: ActionOptions & { target?: string; to?: "down" | "up" | "top" | "bottom" | "left" | "right" },
  ): Promise<PageState>;
  /** Waits until `text` or `target` is visible, or for `durationMs`; with none of them, until the page changes. */
  wait(options?: ActionOptions & WaitOptions): Promise<PageState>;
  /** Accepts or dismisses the open confirm or prompt dialog. `text` answers a prompt. */
  answerDialog(accept: boolean, options?: ActionOptions & { text?: string }): Promise<PageState>;
  /** The page's text and elements, starting from what is in view. */
  snapshot(options?: ActionOptions & { offset?: number }): Promise<PageState>;
  /** The live page as Markdown: its main content, or with `full` all of it. */
  read(options?: BrowserCallOptions & { full?: boolean }): Promise<Page>;
  /** The `textContent` of the first match. */
  text(target: string, options?: BrowserCallOptions): Promise<string>;
  /** The inner HTML of the first match, or the whole document. */
  html(options?: BrowserCallOptions & { target?: string }): Promise<string>;

  /** The active tab's recent console messages, uncaught errors and requests, oldest first. Launches nothing. */
  logs(options?: BrowserCallOptions & { query?: string }): Promise<LogEntry[]>;

  /** The scope's tabs. Launches nothing. */
  tabs(options?: BrowserCallOptions): Promise<TabInfo[]>;
  /** Opens a tab and makes it active. The default `id` is `main` for the first and then `tab_2`, `tab_3` and so on. */
  newTab(options?: ActionOptions & { id?: string; url?: string }): Promise<PageState>;
  switchTab(id: string, options?: ActionOptions): Promise<PageState>;
  /** Closes a tab, by default the active one, and gives those that are left. */
  closeTab(options?: BrowserCallOptions & { id?: string }): Promise<TabInfo[]>;
  /** Closes this scope's tabs and forgets its cookies, unless they are in a kept profile. Other scopes go on. */
  close(options?: BrowserCallOptions): Promise<void>;

  /** An image of what is in view, of `target` or of the whole page, in base64. Needs `browser.screenshots`. */
  screenshot(
    options?: BrowserCallOptions & { target?: string; fullPage?: boolean; format?: "png" | "jpeg" },
  ): Promise<{ mediaType: string; data: string }>;
  /** Runs an expression, a function, or statements with `return` or `await`. Needs `browser.evaluate`. */
  evaluate(script: string, options?: ActionOptions): Promise<PageState & { value: Json }>;
  /** Gives files in `browser.uploadDir` to a file field, or to the button that opens one. */
  upload(target: string, paths: string[], options?: ActionOptions): Promise<PageState>;
  /** Saves what a click on `target`, or a `url`, downloads in `browser.downloadDir`. */
  download(source: { target: string } | { url: string }, options?: ActionOptions): Promise<PageState>;
  /** Needs `browser.cookies`. */
  cookies(options?: BrowserCallOptions): Promise<BrowserCookie[]>;
  /** Needs `browser.cookies`. */
  setCookies(cookies: BrowserCookie[], options?: BrowserCallOptions): Promise<void>;
  /** The scope's cookies, local storage and IndexedDB. Needs `browser.cookies`. */
  storageState(options?: BrowserCallOptions): Promise<StorageState>;
  /** Replaces them with a saved state. Open or reload a page afterwards. Needs `browser.cookies`. */
  setStorageState(state: StorageState, options?: BrowserCallOptions): Promise<void>;
  /** Sends a DevTools command to the tab. Needs `browser.cdp`. Commands that reach beyond the page are refused. */
  cdp(method: string, params?: Record<string, Json>, options?: BrowserCallOptions): Promise<Json>;
}
