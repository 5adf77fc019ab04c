import assert from "node:assert/strict";
import { createWebTools, type Json, type ToolResult } from "@webtools/core";
import type { Differences } from "./differences.ts";
import { type Driver, type Setup, toolkitOptions } from "./driver.ts";
import { type Conversation, startScriptedModel } from "./model.ts";
import type { ToolCall } from "./wire.ts";

/** The calls of the model's next turn, given the results so far. Nothing ends the run. */
export type TurnScript = (results: string[], turn: number) => ToolCall[] | undefined;

/** A script that makes these calls, one a turn. */
export function inTurns(...calls: ToolCall[]): TurnScript {
  return (_results, turn) => calls[turn] && [calls[turn]];
}

/** A started host with a scripted model of its own. */
export interface HostSession {
  setup: Setup;
  /** What the person has been asked. */
  questions: { question: string; choices?: string[] }[];
  /** Runs the host's loop, and gives what the model had been sent by its last turn. */
  run(script: TurnScript, options?: { scope?: string; signal?: AbortSignal }): Promise<Conversation>;
  /** Runs a script in the host and in bare core, and demands the same text. Gives core's results. */
  compare(script: TurnScript, options?: { scope?: string }): Promise<ToolResult[]>;
  close(): Promise<void>;
}

export async function startSession(
  driver: Driver,
  differences: Differences,
  settings: { options: Record<string, Json>; approve?: Setup["approve"] },
): Promise<HostSession> {
  const runs = new Map<string, { script: TurnScript; final?: Conversation }>();
  const model = await startScriptedModel((conversation) => {
    const run = runs.get(conversation.prompt);
    assert(run, `The model was sent the prompt ${JSON.stringify(conversation.prompt)}, which is not the run's.`);
    const calls = run.script(conversation.results, conversation.turn);
    if (!calls) run.final = conversation;
    return calls ?? "Done.";
  });
  const questions: HostSession["questions"] = [];
  const answer = async (question: string, choices?: string[]): Promise<string> =>
    choices?.at(-1) ?? `You asked: ${question}`;
  const setup: Setup = {
    ...settings,
    modelUrl: model.url,
    ask: (question, choices) => {
      questions.push(choices?.length ? { question, choices } : { question });
      return answer(question, choices);
    },
  };
  const host = await (async () => driver.start(setup))().catch(async (error) => {
    await model.close();
    throw error;
  });

  const run: HostSession["run"] = async (script, { scope = "main", signal = new AbortController().signal } = {}) => {
    const prompt = `Follow script ${runs.size + 1}.`;
    runs.set(prompt, { script });
    await host.run({ prompt, scope, signal });
    const final = runs.get(prompt)?.final;
    assert(final, "The host's loop ended before the model had answered.");
    return final;
  };

  return {
    setup,
    questions,
    run,
    async compare(script, options) {
      const { results } = await run(script, options);
      const expected = await runInCore({ ...setup, ask: answer }, script);
      assert.deepEqual(
        results.map(withoutAge),
        expected.map(({ ok, text }) => withoutAge(ok ? text : (differences.errorPrefix ?? "") + text)),
      );
      return expected;
    },
    async close() {
      try {
        await host.close();
      } finally {
        await model.close();
      }
    },
  };
}

/** A copy from the cache says how old it is, which no two runs share. */
function withoutAge(text: string): string {
  return text.replace(/^\[Note: Cached copy .*\n/gm, "");
}

/** What a script gets with no framework in between: the text that every host must match. */
async function runInCore(setup: Setup, script: TurnScript): Promise<ToolResult[]> {
  const web = createWebTools(toolkitOptions(setup));
  const results: ToolResult[] = [];
  try {
    for (let turn = 0; ; turn++) {
      const calls = script(
        results.map(({ text }) => text),
        turn,
      );
      if (!calls) return results;
      results.push(...(await Promise.all(calls.map(({ name, input }) => web.call(name, input)))));
    }
  } finally {
    await web.close();
  }
}
