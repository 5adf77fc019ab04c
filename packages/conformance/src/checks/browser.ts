import assert from "node:assert/strict";
import { descendants, runningProcesses } from "../processes.ts";
import { inTurns, type TurnScript } from "../session.ts";
import type { ToolCall } from "../wire.ts";
import { type Checks, call, eventually, outcomes } from "./context.ts";

const open = (url: string): ToolCall => call("browser", { action: "open", url });
const read = call("browser", { action: "read" });

export const browserChecks: Checks = {
  async "browser fills in a form by the refs that it shows, and gives core's text"({ shared, origin }) {
    const script: TurnScript = ([snapshot = ""], turn) => {
      const ref = (element: string): string | undefined => new RegExp(`${element}.*\\[ref=(\\w+)`).exec(snapshot)?.[1];
      return inTurns(
        open(`${origin}/booking`),
        call("browser", { action: "type", target: ref('textbox "Name"'), text: "Ærø 灯台" }),
        call("browser", { action: "select", target: ref('button "Book"'), text: "Sunday" }),
        call("browser", { action: "click", target: ref('button "Book"') }),
        call("browser", { action: "click", target: ref('button "Book"') }),
        read,
      )([], turn);
    };
    const results = await (await shared()).compare(script, { scope: crypto.randomUUID() });
    assert.deepEqual(outcomes(results), ["ok", "ok", "action_failed", "ok", "stale_ref", "ok"]);
    assert.match(results.at(-1)?.text ?? "", /booked for Ærø 灯台 on Saturday/);
  },

  async "conversations keep their own tabs and cookies"({ shared, origin }) {
    const host = await shared();
    const lastText = async (scope: string, ...calls: ToolCall[]): Promise<string> =>
      (await host.run(inTurns(...calls), { scope })).results.at(-1) ?? "";
    const [first, second] = [crypto.randomUUID(), crypto.randomUUID()];

    assert.match(await lastText(first, open(`${origin}/booked?name=First&day=Sunday`), read), /booked for First/);
    assert.doesNotMatch(await lastText(second, read), /First/, "One conversation read another's tab.");
    assert.match(await lastText(second, open(`${origin}/booked`), read), /no booking/, "Cookies were shared.");
    assert.match(await lastText(first, read), /booked for First/, "A conversation lost its tab between runs.");
  },

  async "closing leaves no process"({ shared, closeShared, olderPids, origin, patienceMs }) {
    const { results } = await (await shared()).run(inTurns(open(`${origin}/ferry`)));
    assert.match(results[0] ?? "", /The ferry to Gull Point/);
    // Listed now, because a process whose parent has ended is no longer a descendant.
    const started = descendants().filter(({ pid }) => !olderPids.has(pid));
    assert(started.length > 0, "The host's browser should be a descendant of the process that runs the suite.");
    await closeShared();
    const left = (): string[] =>
      runningProcesses().flatMap(({ pid, name }) => (started.some((entry) => entry.pid === pid) ? [name] : []));
    assert(await eventually(() => left().length === 0, patienceMs), `Still running: ${left().join(", ")}`);
  },
};
