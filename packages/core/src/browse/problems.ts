import type { Page, Request } from "playwright-core";
import { quoting } from "../content/index.ts";
import { oneLine } from "../support/index.ts";

const MAX_PROBLEMS = 3;
const MAX_PROBLEM_CHARS = 140;
const MAX_REMEMBERED = 100;
const REPORTED_TYPES = new Set(["xhr", "fetch", "script"]);

/** The uncaught errors and failed requests that explain why an action did nothing. */
export interface ProblemLog {
  begin(): void;
  /** A note on what went wrong since `begin`, if anything did. */
  end(): string | undefined;
}

export function watchProblems(page: Page, mask: (text: string) => string): ProblemLog {
  let current: { problems: Set<string>; requests: WeakSet<Request>; hasNavigated: boolean } | undefined;
  /** What also happens while nothing is being done is not an action's doing. */
  const background = new Set<string>();

  function record(problem: string, isCaused: boolean): void {
    const line = oneLine(mask(problem.slice(0, 2000)), MAX_PROBLEM_CHARS);
    if (!isCaused && background.size < MAX_REMEMBERED) background.add(line);
    if (isCaused && current && !background.has(line) && current.problems.size < MAX_REMEMBERED)
      current.problems.add(line);
  }

  function onFailure(request: Request, outcome: string): void {
    if (!REPORTED_TYPES.has(request.resourceType()) || !URL.canParse(request.url())) return;
    const { origin, host, pathname } = new URL(request.url());
    const isOwn = page.url().startsWith(`${origin}/`);
    // A page that loads asks many other sites for advertisements and statistics, and does not depend on them.
    if (!isOwn && current?.hasNavigated) return;
    const address = oneLine(mask(isOwn ? pathname : host + pathname), MAX_PROBLEM_CHARS / 2);
    record(`${request.method()} ${address}: ${outcome}`, current?.requests.has(request) ?? false);
  }

  page.on("request", (request) => {
    if (!current) return;
    current.requests.add(request);
    current.hasNavigated ||= request.isNavigationRequest() && request.frame() === page.mainFrame();
  });
  page.on("framenavigated", (frame) => {
    if (frame === page.mainFrame()) background.clear();
  });
  page.on("pageerror", ({ name, message }) => record(name ? `${name}: ${message}` : message, current !== undefined));
  page.on("response", (response) => {
    if (response.status() >= 400) onFailure(response.request(), `HTTP ${response.status()}`);
  });
  page.on("requestfailed", (request) => {
    const code = request.failure()?.errorText.replace("net::", "") ?? "failed";
    if (code !== "ERR_ABORTED") onFailure(request, code);
  });

  return {
    begin() {
      current = { problems: new Set(), requests: new WeakSet(), hasNavigated: false };
    },
    end() {
      const problems = [...(current?.problems ?? [])];
      current = undefined;
      if (problems.length === 0) return undefined;
      const more = problems.length > MAX_PROBLEMS ? `, and ${problems.length - MAX_PROBLEMS} more` : "";
      const shown = problems.slice(0, MAX_PROBLEMS).join("; ");
      return quoting(`The page had errors or failed requests${more}:`, shown, MAX_PROBLEMS * (MAX_PROBLEM_CHARS + 2));
    },
  };
}
