import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import { NODE_FLAGS } from "../../../core/src/testing/node.ts";

/** Options under which a toolkit reaches loopback and nothing else. */
export const loopback = { network: { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false } };

export const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** Runs a script for the current test, and speaks JSON lines to it. */
export function startHost(entry, ...args) {
  const child = spawn(process.execPath, [...NODE_FLAGS, fileURLToPath(entry), ...args]);
  const exited = once(child, "close").then(([status]) => status);
  const lines = [];
  let lastId = 0;
  const host = {
    child,
    exited,
    lines,
    stderr: "",
    messages: () => lines.map((line) => JSON.parse(line)),
    send: (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`),
    /** The first message that matches, once it has come. */
    received: (matches) =>
      soon(() => {
        const message = host.messages().find(matches);
        expect(message, host.stderr).toBeDefined();
        return message;
      }),
    answerTo: (id) => host.received((message) => message.id === id && !message.method),
    request(method, params) {
      const id = `r${++lastId}`;
      host.send({ id, method, params });
      return host.answerTo(id);
    },
    initialize: (params) => host.request("initialize", { protocol: 1, ...params }),
  };
  createInterface({ input: child.stdout }).on("line", (line) => {
    lines.push(line);
    host.onMessage?.(JSON.parse(line));
  });
  child.stderr.on("data", (data) => (host.stderr += data));
  onTestFinished(() => {
    child.kill();
    return exited;
  });
  return host;
}
