import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** Calls a tool and gives the text that a model would get. */
export type CallTool = (name: string, input: Record<string, unknown>) => Promise<string>;

/** What a scripted agent has seen. It may use only refs that results have shown it. */
export class TaskTranscript {
  readonly results: string[] = [];
  readonly #callTool: CallTool;

  constructor(callTool: CallTool) {
    this.#callTool = callTool;
  }

  async call(name: string, input: Record<string, unknown>): Promise<void> {
    this.results.push(await this.#callTool(name, input));
  }

  /** The ref on the first matching line of the latest result that has one. */
  ref(pattern: RegExp): string {
    const lines = this.results.toReversed().flatMap((result) => result.split("\n"));
    const ref = lines.flatMap((line) => (pattern.test(line) && /\[ref=(\w+)\]/.exec(line)?.[1]) || [])[0];
    if (ref) return ref;
    throw new Error(`No result shows ${pattern}. The last was:\n${this.last}`);
  }

  expect(wanted: RegExp, unwanted?: RegExp): void {
    if (!wanted.test(this.last) || unwanted?.test(this.last)) throw new Error(`Expected ${wanted} in:\n${this.last}`);
  }

  get last(): string {
    return this.results.at(-1) ?? "";
  }

  get tokens(): number {
    return this.results.reduce((sum, result) => sum + countTokens(result), 0);
  }
}

/** `site` and `django` are the origins of the two servers. */
type TaskScript = (seen: TaskTranscript, origins: { site: string; django: string }) => Promise<void>;

export interface Task {
  name: string;
  target: string;
  webtools: TaskScript;
  peer: TaskScript;
}

/** Each task twice. Playwright MCP's results hold no elements, so its scripts look them up by its cheapest means. */
export const TASKS: Task[] = [
  {
    name: "Search Python's manual, open the hit",
    target: "3 calls, 1,200 tokens",
    async webtools(seen, { site }) {
      await seen.call("browser", { action: "open", url: `${site}/python/index.html` });
      await seen.call("browser", {
        action: "type",
        target: seen.ref(/textbox "Quick search"/),
        text: "lru_cache",
        submit: true,
      });
      await seen.call("browser", { action: "click", target: seen.ref(/link "functools.lru_cache"/) });
      seen.expect(/functools.html#functools.lru_cache/);
    },
    async peer(seen, { site }) {
      await seen.call("browser_navigate", { url: `${site}/python/index.html` });
      await seen.call("browser_find", { text: "Quick search", maxResults: 1 });
      await seen.call("browser_type", { target: seen.ref(/textbox "Quick search"/), text: "lru_cache", submit: true });
      do await seen.call("browser_find", { text: '"functools.lru_cache"', maxResults: 1 });
      while (!/link "functools.lru_cache"/.test(seen.last) && seen.results.length < 20);
      await seen.call("browser_click", { target: seen.ref(/link "functools.lru_cache"/) });
      seen.expect(/functools.html#functools.lru_cache/);
    },
  },
  {
    name: "Fill in and send a Swagger UI form",
    target: "7 calls",
    async webtools(seen, { site }) {
      await seen.call("browser", { action: "open", url: `${site}/swagger.html` });
      await seen.call("browser", { action: "click", target: seen.ref(/button "POST .*Book a crossing"/) });
      await seen.call("browser", { action: "click", target: seen.ref(/button "Try it out"/) });
      const fields = [
        { target: seen.ref(/textbox "passenger"/), text: "Ada" },
        { target: seen.ref(/textbox "seats"/), text: "2" },
      ];
      await seen.call("browser", { action: "fill", fields });
      await seen.call("browser", { action: "click", target: seen.ref(/button "Execute"/) });
      seen.expect(/Ada-2-confirmed/);
    },
    async peer(seen, { site }) {
      await seen.call("browser_navigate", { url: `${site}/swagger.html` });
      await seen.call("browser_find", { text: "Book a crossing" });
      await seen.call("browser_click", { target: seen.ref(/button "POST .*Book a crossing"/) });
      await seen.call("browser_find", { text: "Try it out" });
      await seen.call("browser_click", { target: seen.ref(/button "Try it out"/) });
      await seen.call("browser_find", { regex: "textbox|Execute" });
      const field = (name: string, value: string): object => ({
        name,
        value,
        type: "textbox",
        target: seen.ref(new RegExp(`textbox "${name}"`)),
      });
      await seen.call("browser_fill_form", { fields: [field("passenger", "Ada"), field("seats", "2")] });
      await seen.call("browser_click", { target: seen.ref(/button "Execute"/) });
      await seen.call("browser_find", { text: "confirmation" });
      seen.expect(/Ada-2-confirmed/);
    },
  },
  {
    name: "Add, complete and filter in TodoMVC",
    target: "completes",
    async webtools(seen, { site }) {
      await seen.call("browser", { action: "open", url: `${site}/todomvc/react/index.html` });
      for (const text of ["Buy milk", "Walk the dog"]) {
        await seen.call("browser", { action: "type", target: seen.ref(/textbox "What needs/), text, submit: true });
      }
      await seen.call("browser", { action: "check", target: seen.ref(/checkbox "Buy milk"/) });
      await seen.call("browser", { action: "click", target: seen.ref(/link "Active"/) });
      seen.expect(/Walk the dog/, /Buy milk/);
    },
    async peer(seen, { site }) {
      await seen.call("browser_navigate", { url: `${site}/todomvc/react/index.html` });
      await seen.call("browser_find", { text: "What needs" });
      for (const text of ["Buy milk", "Walk the dog"]) {
        await seen.call("browser_type", { target: seen.ref(/textbox "What needs/), text, submit: true });
      }
      await seen.call("browser_snapshot", {});
      // Its checkboxes have no names, so this is the one on the line before the item's text.
      const [, checkbox] = /checkbox \[ref=(\w+)\].*\n.*Buy milk/.exec(seen.last) ?? [];
      await seen.call("browser_click", { target: checkbox });
      await seen.call("browser_click", { target: seen.ref(/link "Active"/) });
      await seen.call("browser_snapshot", {});
      seen.expect(/Walk the dog/, /Buy milk/);
    },
  },
  {
    name: "Reorder a SortableJS list",
    target: "1 call after opening",
    async webtools(seen, { site }) {
      await seen.call("browser", { action: "open", url: `${site}/sortable.html` });
      await seen.call("browser", { action: "drag", target: seen.ref(/"Ash"/), to: seen.ref(/"Cedar"/) });
      seen.expect(/Order: Birch Cedar Ash Date/);
    },
    async peer(seen, { site }) {
      await seen.call("browser_navigate", { url: `${site}/sortable.html` });
      await seen.call("browser_snapshot", {});
      await seen.call("browser_drag", { startTarget: seen.ref(/Ash/), endTarget: seen.ref(/Cedar/) });
      await seen.call("browser_find", { text: "Order" });
      seen.expect(/Order: Birch Cedar Ash Date/);
    },
  },
];
