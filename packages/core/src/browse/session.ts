import { LRUCache } from "lru-cache";
import type { Dialog, Download, Page } from "playwright-core";
import type { BrowserHost, BrowserOptions, GuardedContext, GuardedPage } from "../chromium/index.ts";
import { untrustedText } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import { type CallContext, oneLine } from "../support/index.ts";
import { saveDownload } from "./files.ts";
import { keepLog } from "./log.ts";
import { watchProblems } from "./problems.ts";
import type { Mask, Secrets } from "./secrets.ts";
import { addressesIn, type Tab } from "./tab.ts";
import type { PageState } from "./types.ts";

const MAX_PENDING_ITEMS = 10;
const MAX_LABELS = 2000;
const MAX_DIALOG_CHARS = 500;

type PendingReport = Pick<PageState, "dialogs" | "newTabs" | "downloads" | "notes">;

export interface SessionParts {
  host: BrowserHost;
  options: BrowserOptions;
  secrets: Secrets;
  /** Whether the cap on open tabs allows one more. */
  hasRoom(): boolean;
  /** Closes a tab of a scope that has more than its share, if there is one. Says whether it did. */
  reclaimTab(): boolean;
  /** Frees a tab's worth of room, or throws. */
  makeRoom(context: CallContext): Promise<void>;
}

/** The tabs of one scope, and what has happened in them since its last call. */
export class BrowserSession {
  readonly tabs = new Map<string, Tab>();
  activeId: string | undefined;
  nextRef = 1;
  /** What was typed into password fields. */
  readonly passwords = new Set<string>();
  readonly openingPopups = new Set<Promise<unknown>>();
  readonly savingDownloads = new Set<Promise<unknown>>();
  /** How many downloads pages have begun, whatever came of them. */
  downloadsBegun = 0;
  /** Tabs that are being opened, which count towards the cap already. */
  opening = 0;
  pending: PendingReport = { dialogs: [], newTabs: [], downloads: [], notes: [] };
  readonly secrets: Secrets;
  readonly options: BrowserOptions;
  /** The role and name that each recent ref had, by which its successor is found when it goes stale. */
  readonly labels = new LRUCache<string, string>({ max: MAX_LABELS });
  readonly #parts: SessionParts;
  #guardedContext: GuardedContext | undefined;
  #tabsOpened = 0;

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.secrets = parts.secrets;
    this.options = parts.options;
  }

  /** Masks the secrets in what a tab shows now. */
  maskFor(tab: Tab): Mask {
    return this.secrets.maskFor(addressesIn(tab));
  }

  /** The addresses that a note or an error may quote from: those of every tab, now and at its last report. */
  addresses(): string[] {
    return [...this.tabs.values()].flatMap((tab) => [...addressesIn(tab), tab.reportedUrl ?? ""]);
  }

  note(text: string | undefined): void {
    const { notes } = this.pending;
    const masked = text && this.secrets.maskFor(this.addresses())(text);
    if (masked && notes.length < MAX_PENDING_ITEMS && !notes.includes(masked)) notes.push(masked);
  }

  takePending(): PendingReport {
    const { pending } = this;
    this.pending = { dialogs: [], newTabs: [], downloads: [], notes: [] };
    return pending;
  }

  /** Drops the tabs of a browser that has stopped. */
  async forgetIfStopped(): Promise<void> {
    if (!this.#guardedContext || this.#guardedContext.isAlive()) return;
    await this.close();
    this.note("The browser had stopped, so earlier tabs are gone.");
  }

  /** The active tab. One that is missing, frozen or crashed is replaced by an empty one. */
  async activeTab(context: CallContext): Promise<Tab> {
    const tab = this.tabs.get(this.activeId ?? "");
    if (tab && !tab.killed.aborted) return tab;
    if (tab) {
      this.tabs.delete(tab.id);
      this.note(`The tab's last page had to be closed. ${messageOf(tab.killed.reason)}`);
    }
    return this.openTab(context, tab?.id);
  }

  async openTab(context: CallContext, id?: string): Promise<Tab> {
    while (!this.#parts.hasRoom()) await this.#parts.makeRoom(context);
    this.opening++;
    try {
      const guardedContext = this.#guardedContext ?? (await this.#parts.host.openContext(context));
      // A call that ran out of time may get here after the next one has begun.
      if (context.signal.aborted && guardedContext !== this.#guardedContext) await guardedContext.close();
      context.signal.throwIfAborted();
      this.#guardedContext = guardedContext;
      const guarded = await guardedContext.newPage();
      if (context.signal.aborted) await guarded.page.close();
      context.signal.throwIfAborted();
      return this.#add(guarded, id);
    } finally {
      this.opening--;
    }
  }

  async closeTab(tab: Tab): Promise<void> {
    this.#remove(tab);
    await tab.page.close();
  }

  /** Open tabs, and those that are being opened. */
  get tabCount(): number {
    return this.tabs.size + this.opening;
  }

  /** Closes the newest tab that is not the active one, if there is one. Says whether it did. */
  giveUpTab(): boolean {
    const tab = [...this.tabs.values()].findLast(({ id }) => id !== this.activeId);
    if (!tab) return false;
    this.note(`Tab ${tab.id} was closed to make room for other conversations.`);
    this.closeTab(tab).catch(() => {});
    return true;
  }

  async close(): Promise<void> {
    const guardedContext = this.#guardedContext;
    this.#guardedContext = undefined;
    this.#tabsOpened = 0;
    this.activeId = undefined;
    this.tabs.clear();
    this.passwords.clear();
    this.takePending();
    await guardedContext?.close();
  }

  #add(guarded: GuardedPage, chosenId?: string): Tab {
    let id = chosenId;
    while (id === undefined || this.tabs.has(id)) id = ++this.#tabsOpened === 1 ? "main" : `tab_${this.#tabsOpened}`;
    this.#tabsOpened = Math.max(this.#tabsOpened, this.tabs.size + 1);
    const tab: Tab = Object.assign(guarded, {
      id,
      title: "",
      problems: watchProblems(guarded.page, (text) => this.#redact(tab, text)),
      log: keepLog(guarded.page, (text, address) => this.#redact(tab, text, address)),
    });
    this.tabs.set(id, tab);
    this.activeId = id;
    tab.onDialog((dialog) => this.#onDialog(tab, dialog));
    tab.cdp.on("Page.javascriptDialogClosed", () => (tab.dialog = undefined));
    tab.cdp.on("Page.frameNavigated", ({ frame }) => {
      if (!frame.parentId) tab.seen = undefined;
    });
    tab.page.on("request", (request) => {
      if (request.isNavigationRequest()) this.secrets.follow(request.url(), request.postData() ?? "");
    });
    tab.page.on("popup", (popup) => track(this.openingPopups, this.#onPopup(popup)));
    tab.page.on("download", (download) => track(this.savingDownloads, this.#onDownload(tab, download)));
    tab.page.on("filechooser", () => {
      const nextStep = this.options.uploadDir
        ? "Use the upload action on it."
        : "Uploads are not allowed (browser.uploadDir).";
      if (!tab.isUploading) this.note(`That element asks for a file. ${nextStep}`);
    });
    tab.page.once("close", () => {
      if (tab.killed.aborted || this.tabs.get(tab.id) !== tab) return;
      this.#remove(tab);
      this.note(`Tab ${tab.id} has closed.`);
    });
    return tab;
  }

  /** Masks the secrets, and what was typed into password fields, in something that a tab logs or sends. */
  #redact(tab: Tab, text: string, address = ""): string {
    const spellings = [...this.passwords].flatMap((password) => [
      password,
      encodeURIComponent(password.toWellFormed()),
      String(new URLSearchParams({ "": password })).slice(1),
      JSON.stringify(password).slice(1, -1),
    ]);
    const masked = this.secrets.maskFor([...addressesIn(tab), address])(text);
    return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "***"), masked);
  }

  #remove(tab: Tab): void {
    this.tabs.delete(tab.id);
    if (this.activeId === tab.id) this.activeId = [...this.tabs.keys()].at(-1);
  }

  #onDialog(tab: Tab, dialog: Dialog): void {
    const type = dialog.type();
    if (type === "confirm" || type === "prompt") {
      tab.dialog = dialog;
      tab.interrupt?.();
      return;
    }
    dialog.accept().catch(() => {});
    if (type === "beforeunload") this.note("The page warned that changes may not be saved, and was left all the same.");
    if (type === "alert" && this.pending.dialogs.length < MAX_PENDING_ITEMS)
      this.pending.dialogs.push(describeDialog(dialog, false, this.maskFor(tab)));
  }

  async #onPopup(popup: Page): Promise<void> {
    if (!this.#guardedContext || !(this.#parts.hasRoom() || this.#parts.reclaimTab())) {
      this.note("The page tried to open a tab, but too many are open (browser.maxPages). Close one.");
      return popup.close();
    }
    this.opening++;
    const guarded = await this.#guardedContext.adopt(popup).finally(() => this.opening--);
    if (!popup.isClosed()) this.pending.newTabs.push(this.#add(guarded).id);
  }

  async #onDownload(tab: Tab, download: Download): Promise<void> {
    this.downloadsBegun++;
    try {
      const path = await saveDownload(download, tab.cdp, this.options);
      this.pending.downloads.push(path);
    } catch (error) {
      this.note(messageOf(error));
    }
  }

  tabById(id: string): Tab {
    const tab = this.tabs.get(id.trim());
    if (tab) return tab;
    const known = [...this.tabs.keys()].join(", ") || "none";
    throw new WebToolsError("invalid_input", `There is no tab "${oneLine(id, 40)}". Open tabs: ${known}.`);
  }
}

/** Keeps work in `running` until it is over. */
function track(running: Set<Promise<unknown>>, work: Promise<void>): void {
  const tracked = work.catch(() => {}).finally(() => running.delete(tracked));
  running.add(tracked);
}

export function describeDialog(dialog: Dialog, open: boolean, mask: Mask): PageState["dialogs"][number] {
  return { type: dialog.type(), message: mask(untrustedText(oneLine(dialog.message(), MAX_DIALOG_CHARS))), open };
}
