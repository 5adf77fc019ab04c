import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";
import { conformanceSuite, startScriptedModel, startSite } from "../../../conformance/src/index.ts";
import { descendants, runningProcesses } from "../../../conformance/src/processes.ts";
import { soon } from "./host.ts";

/**
 * Starts a host that is written in another language. It gets its setup as an argument and commands as JSON lines. It
 * prints `{done}` after each command, and `{ask}` or `{approve}` when it wants an `{answer}`.
 */
export function startProgram(command, args, { ask, approve, ...setup }) {
  const argument = JSON.stringify({ ...setup, approve: approve !== undefined });
  const child = spawn(command, [...args, argument], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  let finish;
  createInterface({ input: child.stdout }).on("line", async (line) => {
    const message = JSON.parse(line);
    if ("done" in message) finish(message.done);
    else send({ answer: await (message.ask ? ask(message.ask, message.choices) : approve(message.approve)) });
  });
  return {
    child,
    async command(message, signal) {
      const cancel = () => send({ cancel: true });
      signal?.addEventListener("abort", cancel);
      send(message);
      const died = exited.then(() => Promise.reject(new Error("The host exited.")));
      return Promise.race([new Promise((resolve) => (finish = resolve)), died]).finally(() =>
        signal?.removeEventListener("abort", cancel),
      );
    },
    async close() {
      child.stdin.end();
      await exited;
    },
  };
}

/** Runs the conformance suite on such a host, and checks what its death leaves behind. */
export function testProgram(driver) {
  const suite = conformanceSuite(driver);
  afterAll(suite.close);
  for (const { name, run } of suite.checks) test(name, run);

  test("killing the host in mid-call leaves no Node or Chromium process", async ({ onTestFinished }) => {
    await suite.close();
    const hanging = Promise.withResolvers();
    const site = await startSite({ "/silent": hanging.resolve });
    const turns = [
      [{ name: "browser", input: { action: "open", url: `${site.origin}/ferry` } }],
      [{ name: "web_fetch", input: { url: `${site.origin}/silent` } }],
    ];
    const model = await startScriptedModel(({ turn }) => turns[turn] ?? "Done.");
    onTestFinished(() => Promise.all([site.close(), model.close()]));
    const options = { ...site.options, tools: ["browser", "web_fetch"], limits: { timeoutMs: 120_000 } };
    const host = await driver.start({ options, modelUrl: model.url, ask: async () => "" });
    host.run({ prompt: "Go.", scope: "one", signal: new AbortController().signal }).catch(() => {});
    await hanging.promise;

    const started = descendants();
    expect(started.map(({ name }) => name).join()).toMatch(/chrom/i);
    host.child.kill("SIGKILL");
    await soon(() =>
      expect(runningProcesses().filter(({ pid }) => started.some((old) => old.pid === pid))).toEqual([]),
    );
  });
}
