import { actionFailed, runInFrame } from "../chromium/index.ts";
import { untrustedText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { oneLine, withinTime } from "../support/index.ts";
import { type BrowserCall, perform } from "./perform.ts";
import { addressOf } from "./report.ts";
import type { BrowserSession } from "./session.ts";
import { type Tab, untilInterrupted } from "./tab.ts";
import type { PageState, TabInfo } from "./types.ts";

const TITLE_WAIT_MS = 500;
const ON_COMMIT = { waitUntil: "commit", timeout: 0 } as const;

export async function open(call: BrowserCall, url: URL): Promise<PageState> {
  const { session, context } = call;
  const tab = await session.activeTab(context);
  // Neither a dialog nor a frozen page stands in the way of leaving. A tab that will not let go is replaced.
  await tab.dialog?.dismiss().catch(() => {});
  tab.dialog = undefined;
  const answers = await withinTime(context.remainingMs() / 4, context.signal, (signal) =>
    untilInterrupted(tab, { ...context, signal }, () => tab.markActivity()),
  ).then(
    () => true,
    (error) => (context.signal.aborted ? Promise.reject(error) : tab.killed.aborted),
  );
  if (tab.dialog || !answers) {
    await session.closeTab(tab);
    await session.openTab(context, tab.id);
  }
  return perform({ ...call, wholePage: true }, (step) => step.tab.goto(url), { marks: false });
}

export function moveInHistory(call: BrowserCall, where: "back" | "forward" | "reload"): Promise<PageState> {
  return perform({ ...call, wholePage: true }, async ({ tab }) => {
    if (where === "reload") return tab.navigate(() => tab.page.reload(ON_COMMIT));
    const { currentIndex, entries } = await tab.cdp.send("Page.getNavigationHistory");
    const entry = entries[currentIndex + (where === "back" ? -1 : 1)];
    if (!entry || entry.url === "about:blank") {
      throw actionFailed(`This tab has no page to go ${where} to.`);
    }
    return tab.navigate(() => (where === "back" ? tab.page.goBack(ON_COMMIT) : tab.page.goForward(ON_COMMIT)));
  });
}

export function listTabs(session: BrowserSession, signal: AbortSignal): Promise<TabInfo[]> {
  return Promise.all(
    [...session.tabs.values()].map(async (tab) => ({
      id: tab.id,
      url: tab.killed.aborted ? "about:blank" : addressOf(session, tab),
      title: session.maskFor(tab)(await titleOf(tab, signal)),
      active: tab.id === session.activeId,
    })),
  );
}

async function titleOf(tab: Tab, signal: AbortSignal): Promise<string> {
  const ask = (): Promise<string> => runInFrame(tab.page.mainFrame(), () => String(document.title).slice(0, 500));
  return untrustedText(oneLine(await withinTime(TITLE_WAIT_MS, signal, ask).catch(() => tab.title), 200));
}

export async function answerDialog(call: BrowserCall, accept: boolean, text: string | undefined): Promise<PageState> {
  const tab = call.session.tabs.get(call.session.activeId ?? "");
  const dialog = tab?.dialog;
  if (!dialog)
    throw actionFailed("No confirm or prompt dialog is open. For a dialog inside the page, click its button.");
  if (text && call.session.secrets.areIn(text)) {
    throw new WebToolsError(
      "blocked_by_policy",
      "A secret can be typed only into a text field, and not into a dialog.",
    );
  }
  tab.dialog = undefined;
  return perform(call, () => (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()), {
    marks: false,
  });
}
