import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { createWebTools, type ToolResult, WebToolsError } from "@webtools/core";
import { failure } from "@webtools/core/adapter";
import manifest from "../../package.json" with { type: "json" };
import { type Invocation, millisecondsOf, parseArguments } from "../arguments.ts";
import { HELP } from "../help.ts";
import { connectTo, readMessage } from "./address.ts";
import type { SessionReply, SessionRequest } from "./client.ts";
import { type ActionInput, endsSession, inputOf } from "./input.ts";
import { differences, policyOf, type SessionPolicy, usualOptions } from "./policy.ts";
import { replyOf, withImageSaved } from "./reply.ts";

const IDLE_MS = 600_000;

/** Sent over the channel to the parent, since others can read a command line and options may hold secrets. */
export interface SessionStart {
  name: string;
  address: string;
  policy: SessionPolicy;
}

/** The background process: holds one toolkit, and runs the commands that reach its socket until it is closed or idle. */
export async function serveSession(): Promise<number> {
  const [{ name, address, policy }] = (await once(process, "message")) as [SessionStart];
  const web = createWebTools(policy.options);
  const idleMs = (policy.options.browser || undefined)?.idleMs ?? IDLE_MS;
  const server = createServer((socket) => void answer(socket));
  let commands = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  function end(): Promise<void> {
    clearTimeout(idleTimer);
    server.close();
    return web.close();
  }

  function checkPolicy({ flags }: Invocation, input: ActionInput, request: SessionRequest): void {
    const asked = policyOf(flags, request);
    // A command that gives no options and names no address works on the page as it was opened.
    const inherits = input.url === undefined && differences(asked.options, usualOptions(request)).length === 0;
    const changed = [
      ...(inherits ? [] : differences(policy.options, asked.options)),
      ...differences(policy.env, asked.env),
      ...(request.version === manifest.version ? [] : ["the version of webtools"]),
    ];
    if (changed.length === 0) return;
    throw new WebToolsError(
      "invalid_config",
      `The session "${name}" was started with other settings (${changed.join(", ")}), so nothing was done. Give the same ones, use another --session, or end it with: webtools browser close --session ${name}`,
    );
  }

  async function run(request: SessionRequest, signal: AbortSignal): Promise<ToolResult> {
    const invocation = parseArguments(request.argv);
    const { command, flags } = invocation;
    if (command !== "browser") return { ok: true, text: command === "help" ? HELP : manifest.version, data: {} };
    const input = inputOf(invocation);
    if (endsSession(input)) {
      await end();
      return { ok: true, text: "No tabs are open.", data: { tabs: [] } };
    }
    checkPolicy(invocation, input, request);
    const timeoutMs = flags.timeout === undefined ? undefined : millisecondsOf(flags.timeout, "timeout");
    const result = await web.call("browser", input, { signal, timeoutMs });
    // With nothing to keep, it would only refuse the options that mend the failure.
    if (!result.ok && (await web.browser.tabs().catch(() => [])).length === 0 && commands === 1) await end();
    return withImageSaved(result, request.cwd, flags.out);
  }

  async function replyTo(request: SessionRequest, signal: AbortSignal): Promise<SessionReply> {
    const result = await run(request, signal).catch((error) => {
      const known = error instanceof WebToolsError ? error : new WebToolsError("internal", String(error));
      return failure(known, Number.POSITIVE_INFINITY);
    });
    return replyOf(result, request.argv?.includes("--json"));
  }

  async function answer(socket: Socket): Promise<void> {
    const left = new AbortController();
    socket.on("error", () => {}).once("close", () => left.abort());
    commands++;
    clearTimeout(idleTimer);
    const request = await readMessage<SessionRequest>(socket);
    socket.end(request ? `${JSON.stringify(await replyTo(request, left.signal))}\n` : "");
    if (--commands === 0 && server.listening) idleTimer = setTimeout(end, idleMs);
  }

  if (await listen(server, address)) {
    // The first command is on its way, however short the idle time is.
    idleTimer = setTimeout(end, Math.max(idleMs, 10_000));
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, end);
  }
  process.send?.("ready", () => process.connected && process.disconnect());
  return 0;
}

/** False if another process, started at the same moment, has the session. */
async function listen(server: Server, address: string): Promise<boolean> {
  for (let tries = 1; ; tries++) {
    try {
      await once(server.listen(address), "listening");
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || tries === 3) throw error;
    }
    const other = await connectTo(address);
    other?.destroy();
    if (other) return false;
    // A process that was killed left it behind.
    rmSync(address, { force: true });
  }
}
