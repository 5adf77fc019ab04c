import type { Json } from "@webtools/core";
import { browserChecks } from "./checks/browser.ts";
import type { CheckContext } from "./checks/context.ts";
import { controlChecks } from "./checks/control.ts";
import { errorChecks } from "./checks/errors.ts";
import { textChecks } from "./checks/text.ts";
import type { Driver } from "./driver.ts";
import { createFaults, MAX_BYTES } from "./faults.ts";
import { descendants } from "./processes.ts";
import { type HostSession, startSession } from "./session.ts";
import { type Site, startSite } from "./site.ts";

export interface Suite {
  /** Run them one at a time, all or some, in any order. Each rejects with an `AssertionError` when it fails. */
  checks: { name: string; run(): Promise<void> }[];
  /** Closes the site and the host that the checks share. */
  close(): Promise<void>;
}

export interface SuiteOptions {
  /** How long to wait for something that should happen at once, such as a socket closing. Default 20,000. */
  patienceMs?: number;
}

/** The checks that every adapter passes, for any test runner. Nothing starts until the first check runs. */
export function conformanceSuite(driver: Driver, { patienceMs = 20_000 }: SuiteOptions = {}): Suite {
  const differences = driver.differences ?? {};
  const faults = createFaults(patienceMs);
  let site: Site | undefined;
  let shared: HostSession | undefined;
  let olderPids: Set<number> | undefined;

  const closeShared = async (): Promise<void> => {
    const session = shared;
    shared = undefined;
    await session?.close();
  };

  async function createContext(): Promise<CheckContext> {
    olderPids ??= new Set(descendants().map(({ pid }) => pid));
    site ??= await startSite(faults.routes);
    const options: Record<string, Json> = {
      ...site.options,
      tools: ["web_fetch", "web_search", "browser", "ask_user"],
      // The deadline is far off, so that only cancellation can close a socket in time.
      limits: { maxBytes: MAX_BYTES, maxRetries: 0, timeoutMs: 120_000 },
    };
    return {
      origin: site.origin,
      faults,
      differences,
      patienceMs,
      olderPids,
      shared: async () => (shared ??= await startSession(driver, differences, { options })),
      closeShared,
      async withHost(changes, use) {
        const settings = { ...changes, options: { ...options, cache: false, ...changes.options } };
        const session = await startSession(driver, differences, settings);
        await use(session).finally(session.close);
      },
    };
  }

  return {
    checks: Object.entries({ ...textChecks, ...errorChecks, ...controlChecks, ...browserChecks }).map(
      ([name, check]) => ({ name, run: async () => check(await createContext()) }),
    ),
    async close() {
      await closeShared().finally(() => site?.close());
      site = undefined;
    },
  };
}
