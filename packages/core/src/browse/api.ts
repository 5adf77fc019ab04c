import type { BrowserHost, BrowserOptions } from "../chromium/index.ts";
import { parseUrl } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { lazy, oneLine } from "../support/index.ts";
import { rawContent, readLive, screenshot } from "./content.ts";
import { check, drag, fill, select, selectText, type } from "./forms.ts";
import type { Browsing, BrowsingParts, RunBrowserCall } from "./index.ts";
import { keyName } from "./keyboard.ts";
import { SNAPSHOT_CHARS } from "./listing.ts";
import { restoreState, saveState } from "./login-state.ts";
import { answerDialog, listTabs, moveInHistory, open } from "./navigation.ts";
import { type ActionStep, askTab, type BrowserCall, perform, reportActive } from "./perform.ts";
import { click, hover } from "./pointer.ts";
import { evaluate, sendCommand } from "./scripting.ts";
import { scroll } from "./scrolling.ts";
import type { Secrets } from "./secrets.ts";
import { createSessions } from "./sessions.ts";
import { download, upload } from "./transfers.ts";
import type { ActionOptions, BrowserApi, ClickOptions, PageState } from "./types.ts";
import { waitFor } from "./waiting.ts";

type Permission = "screenshots" | "evaluate" | "cookies" | "cdp" | "uploadDir" | "downloadDir";

export function createActions({ host, settings, limits, readUrl }: BrowsingParts, secrets: Secrets): Browsing {
  function requireHost(): BrowserHost {
    if (host) return host;
    throw new WebToolsError("browser_unavailable", "The browser is turned off (browser: false).");
  }
  function permit<Name extends Permission>(name: Name): NonNullable<BrowserOptions[Name]> {
    const value = settings[name];
    if (value) return value;
    throw new WebToolsError(
      "blocked_by_policy",
      `This is not allowed. The developer can allow it with browser.${name}.`,
    );
  }
  function allowedUrl(typed: string): URL {
    const url = parseUrl(String(typed));
    requireHost().checkUrl(url);
    return url;
  }
  const sessions = lazy(() => createSessions(requireHost(), settings, secrets));

  function api(runCall: RunBrowserCall, budget?: (state: PageState) => number): BrowserApi {
    const run = <T>(options: ActionOptions | undefined, work: (call: BrowserCall) => Promise<T>): Promise<T> =>
      runCall(options, (context) => {
        const { query, strict, maxChars = SNAPSHOT_CHARS } = options ?? {};
        const maxErrorChars = Math.min(SNAPSHOT_CHARS, limits.maxChars);
        // Only the model pays for each character.
        const isBrief = budget !== undefined;
        const request = { query, strict, isBrief, maxErrorChars, budget: budget ?? (() => Math.max(1, maxChars)) };
        return sessions()(context, async (session) => {
          try {
            return await work({ ...request, session, context });
          } catch (error) {
            throw secrets.maskError(error, session.addresses());
          }
        });
      });
    const runIf = <T>(name: Permission, options: ActionOptions | undefined, work: (call: BrowserCall) => Promise<T>) =>
      run(options, (call) => {
        permit(name);
        return work(call);
      });
    const act = (
      options: ActionOptions | undefined,
      action: (step: ActionStep) => Promise<unknown>,
    ): Promise<PageState> => run(options, (call) => perform(call, action));
    const clickOn = (target: string, options?: ClickOptions & ActionOptions): Promise<PageState> =>
      act(options, async (step) => click(step, await step.findPointerTarget(target), options));

    return {
      open: (url, options) => run(options, (call) => open(call, allowedUrl(url))),
      back: (options) => run(options, (call) => moveInHistory(call, "back")),
      forward: (options) => run(options, (call) => moveInHistory(call, "forward")),
      reload: (options) => run(options, (call) => moveInHistory(call, "reload")),
      click: clickOn,
      doubleClick: (target, options) => clickOn(target, { ...options, clickCount: 2 }),
      rightClick: (target, options) => clickOn(target, { ...options, button: "right" }),
      hover: (target, options) => act(options, async (step) => hover(step, await step.findPointerTarget(target))),
      drag: (target, to, options) => act(options, (step) => drag(step, target, String(to))),
      type: (target, text, options) => act(options, (step) => type(step, target, text, options?.submit)),
      fill: (fields, options) => run(options, (call) => fill(call, fields, options?.submit)),
      select: (target, choice, options) => act(options, (step) => select(step, target, [choice].flat())),
      selectText: (target, options) => act(options, (step) => selectText(step, target, options?.text)),
      check: (target, checked, options) => act(options, (step) => check(step, target, checked)),
      press: (key, options) =>
        act(options, async ({ tab, find }) => {
          if (options?.target) await (await find(options.target)).focus();
          await tab.page.keyboard.press(keyName(key));
        }),
      scroll: ({ target, to, ...options } = {}) =>
        run(options, (call) =>
          perform({ ...call, wholePage: true, isBrief: false }, async (step) =>
            scroll(step, target ? await step.find(target) : undefined, to),
          ),
        ),
      wait: (options = {}) => run(options, (call) => perform(call, (step) => waitFor(step, options), { marks: false })),
      answerDialog: (accept, options) => run(options, (call) => answerDialog(call, accept, options?.text)),
      snapshot: (options) =>
        run(options, (call) => reportActive({ ...call, offset: options?.offset, wholePage: true, isBrief: false })),
      read: (options) => run(options, (call) => readLive(call, options?.full ? "full" : "main", limits, readUrl)),
      text: (target, options) => run(options, (call) => rawContent(call, "text", target, limits.maxBytes)),
      html: (options) => run(options, (call) => rawContent(call, "html", options?.target, limits.maxBytes)),

      logs: (options) =>
        run(options, async ({ session, query }) => session.tabs.get(session.activeId ?? "")?.log.entries(query) ?? []),

      tabs: (options) => run(options, ({ session, context }) => listTabs(session, context.signal)),
      newTab: ({ id, url, ...options } = {}) =>
        run(options, async (call) => {
          const address = url === undefined ? undefined : allowedUrl(url);
          if (id !== undefined && call.session.tabs.has(id)) {
            throw new WebToolsError("invalid_input", `There is a tab "${oneLine(id, 40)}" already. Choose another id.`);
          }
          await call.session.openTab(call.context, id);
          return address ? open(call, address) : reportActive({ ...call, wholePage: true });
        }),
      switchTab: (id, options) =>
        run(options, async (call) => {
          const tab = call.session.tabById(id);
          call.session.activeId = tab.id;
          await tab.page.bringToFront().catch(() => {});
          return reportActive({ ...call, wholePage: true });
        }),
      closeTab: (options) =>
        run(options, async ({ session, context }) => {
          await session.closeTab(session.tabById(options?.id ?? session.activeId ?? "main"));
          return listTabs(session, context.signal);
        }),
      close: (options) => run(options, ({ session }) => session.close()),

      screenshot: (options = {}) => runIf("screenshots", options, (call) => screenshot(call, options)),
      evaluate: (script, options) => runIf("evaluate", options, (call) => evaluate(call, script, limits.maxBytes)),
      upload: (target, paths, options) => run(options, (call) => upload(call, target, paths, permit("uploadDir"))),
      download: (source, options) =>
        runIf("downloadDir", options, (call) =>
          download(call, "url" in source ? allowedUrl(source.url) : source.target),
        ),
      cookies: (options) =>
        runIf("cookies", options, (call) => askTab(call, ({ tab }) => tab.page.context().cookies())),
      setCookies: (cookies, options) =>
        runIf("cookies", options, (call) => askTab(call, ({ tab }) => tab.page.context().addCookies(cookies))),
      storageState: (options) => runIf("cookies", options, saveState),
      setStorageState: (state, options) => runIf("cookies", options, (call) => restoreState(call, state)),
      cdp: (method, params = {}, options) =>
        runIf("cdp", options, (call) => sendCommand(call, method, params, requireHost().checkUrl)),
    };
  }

  return { api };
}
