import { fork } from "node:child_process";
import { once } from "node:events";
import { createWebTools, WebToolsError, type WebToolsOptions } from "@webtools/core";
import { type Invocation, usageError } from "../arguments.ts";
import { addressOf, SESSION_NAME } from "./address.ts";
import { askSession, printReply, requestFor, sessionIn } from "./client.ts";
import { inputOf } from "./input.ts";
import { policyOf } from "./policy.ts";
import { replyOf } from "./reply.ts";
import type { SessionStart } from "./session.ts";

/** Runs a `browser` command, and first starts its session if it opens a page. */
export async function runBrowserCommand(invocation: Invocation, argv: string[]): Promise<number> {
  const name = sessionIn(argv);
  if (!SESSION_NAME.test(name)) throw usageError('A session\'s name has up to 40 letters, digits, "_", "-" and ".".');
  const input = inputOf(invocation);
  const address = usableAddress(name);
  const exitCode = await askSession(argv);
  if (exitCode !== undefined) return exitCode;

  const policy = policyOf(invocation.flags, requestFor(argv));
  // Wrong options are reported here, where they can be seen.
  await createWebTools(policy.options).close();
  if (input.url === undefined) return answerWithoutSession(invocation, name, policy.options);
  // A session that another command started at the same moment may end before it is asked.
  for (let tries = 0; tries < 2; tries++) {
    await startSession({ name, address, policy });
    const code = await askSession(argv);
    if (code !== undefined) return code;
  }
  throw notStarted();
}

function usableAddress(name: string): string {
  try {
    return addressOf(name);
  } catch (cause) {
    const message = `Browser sessions need a private folder: ${(cause as Error).message}. Set XDG_RUNTIME_DIR to another place.`;
    throw new WebToolsError("browser_unavailable", message, { cause });
  }
}

async function answerWithoutSession(invocation: Invocation, name: string, options: WebToolsOptions): Promise<number> {
  const input = inputOf(invocation);
  // Core checks the input and answers what needs no page. For anything else it asks to launch a browser.
  const neverStarts = { connect: undefined, debuggingPort: undefined, approve: () => false };
  const web = createWebTools({
    ...options,
    browser: options.browser !== false && { ...options.browser, ...neverStarts },
  });
  const result = await web.call("browser", input).finally(() => web.close());
  if (result.ok || result.error.code !== "not_approved") {
    return printReply(replyOf(result, invocation.flags.json));
  }
  throw new WebToolsError(
    "action_failed",
    `No session "${name}" is running: one ends on close, or when it is idle. Start it with: webtools browser open <url>`,
  );
}

async function startSession(start: SessionStart): Promise<void> {
  const child = fork(process.argv[1] ?? "", ["--serve-browser-session"], {
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  child.send(start);
  const [outcome] = await Promise.race([once(child, "message"), once(child, "exit")]).catch(() => []);
  if (child.connected) child.disconnect();
  child.unref();
  if (outcome !== "ready") throw notStarted();
}

function notStarted(): WebToolsError {
  return new WebToolsError(
    "browser_unavailable",
    "The session's background process did not start. Run webtools doctor, and check that sockets may be made in the temporary folder.",
  );
}
