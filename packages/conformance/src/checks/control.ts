import assert from "node:assert/strict";
import { PARALLEL_CALLS } from "../faults.ts";
import { inTurns } from "../session.ts";
import { assertFound, type Checks, call, eventually } from "./context.ts";

/** A host may still be starting when its first run begins. */
const START_MS = 60_000;

export const controlChecks: Checks = {
  async "the calls of one turn each get their own result"({ shared, origin, differences }) {
    // `/together` answers only when all its requests are open at once, which a serial host cannot manage.
    const expected = differences.serialCalls
      ? { "/lighthouse": "142 steps", "/ferry": "north quay", "/booking": "Book" }
      : Object.fromEntries(Array.from({ length: PARALLEL_CALLS }, (_, n) => [`/together?berth=${n}`, `Berth ${n}`]));
    const calls = Object.keys(expected).map((path) => call("web_fetch", { url: origin + path }));
    const results = await (await shared()).compare((_results, turn) => (turn === 0 ? calls : undefined));
    assertFound(results, Object.values(expected));
  },

  async "cancelling a run closes the socket, and the next run works"({ shared, origin, faults, patienceMs }) {
    const host = await shared();
    const controller = new AbortController();
    const seen = new Set<"request" | "hangup" | "end">();
    faults.silent.once("request", () => {
      seen.add("request");
      faults.silent.once("hangup", () => seen.add("hangup"));
    });
    const end = (): unknown => seen.add("end");
    host.run(inTurns(call("web_fetch", { url: `${origin}/silent` })), { signal: controller.signal }).then(end, end);

    assert(
      await eventually(() => seen.has("request") || seen.has("end"), START_MS),
      "The request never reached the site.",
    );
    assert(!seen.has("end"), "The call ended before it was cancelled.");
    controller.abort();
    assert(await eventually(() => seen.has("hangup"), patienceMs), "The socket stayed open after the cancellation.");
    assert(await eventually(() => seen.has("end"), patienceMs), "The run went on after the cancellation.");
    assertFound(await host.compare(inTurns(call("web_fetch", { url: `${origin}/ferry` }))), ["north quay"]);
  },
};
