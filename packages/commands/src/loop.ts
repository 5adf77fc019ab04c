import { addAbortListener } from "node:events";
import { type Model, WebToolsError } from "@webtools/core";
import { oneLine, readSettings } from "@webtools/core/adapter";
import type { Command } from "./commands.ts";
import { observe } from "./observe.ts";
import { type Step, systemPrompt, transcript, UNREADABLE } from "./prompt.ts";
import { parseReply, STOP_SEQUENCES } from "./protocol.ts";

/** Core's `Model`, or a function. Passing `stop` on as stop sequences saves tokens, but is not needed. */
export type TextModel =
  | Model
  | ((request: { system: string; prompt: string; stop: string[]; signal: AbortSignal }) => string | Promise<string>);

export interface AnswerOptions {
  model: TextModel;
  /** What the model may run: the result of `webTools()`, your own, or both. */
  commands: Command[];
  /** Calls to the model, the last of which asks for the answer. Default 10. */
  maxTurns?: number;
  /** The length of one observation. A longer one is cut down against the question. Default 4,000. */
  maxObservationChars?: number;
  /** The length of the prompt beyond which the oldest observations are left out. Default 48,000. */
  maxPromptChars?: number;
  /** Replaces the opening of the system prompt. The table of commands still follows. */
  instructions?: string;
  /** Receives each turn once its observation is in. */
  onStep?: (step: Step) => unknown;
  /** Cancels the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Names the conversation. */
  scope?: string;
}

const SETTINGS = {
  maxTurns: { type: "integer", minimum: 1 },
  maxObservationChars: { type: "integer", minimum: 300 },
  maxPromptChars: { type: "integer", minimum: 1 },
  instructions: { type: "string" },
  scope: { type: "string" },
};

/** Lets a text model run commands until it answers. Throws `model_failed` when it fails or runs out of turns. */
export async function answerQuestion(
  question: string,
  options: AnswerOptions,
): Promise<{ answer: string; steps: Step[] }> {
  const { model, commands, onStep, signal = new AbortController().signal, ...rest } = options ?? {};
  const settings = readSettings<Pick<AnswerOptions, keyof typeof SETTINGS>>(rest, SETTINGS);
  const { maxTurns = 10, maxObservationChars = 4000, maxPromptChars = 48_000, instructions, scope } = settings;
  checkInput(question, model, commands);
  const system = systemPrompt(commands, instructions);
  const steps: Step[] = [];
  const context = { question, maxChars: maxObservationChars, signal, scope, run: {} };

  for (let turn = 1; ; turn++) {
    const isLast = turn === maxTurns;
    const prompt = transcript(question, steps, { maxChars: maxPromptChars, isLast });
    const reply = await unlessCancelled(signal, () => generate(model, { system, prompt, signal }));
    const move = parseReply(reply);
    if (move.type === "answer") return { answer: move.answer, steps };
    if (isLast) {
      const advice = "Raise maxTurns, or ask a narrower question.";
      const message = `The model had not answered by turn ${turn}; its last reply was "${oneLine(reply, 200)}".`;
      throw new WebToolsError("model_failed", `${message} ${advice}`);
    }
    const { thought } = move;
    const action = move.type === "action" ? move.action : undefined;
    const step: Step = action
      ? { thought, action, observation: await unlessCancelled(signal, () => observe(action, commands, context)) }
      : { thought, observation: UNREADABLE };
    steps.push(step);
    await onStep?.({ ...step });
  }
}

function checkInput(question: string, model: TextModel, commands: Command[]): void {
  const invalid = (message: string): WebToolsError => new WebToolsError("invalid_config", message);
  if (typeof question !== "string" || !question.trim()) {
    throw new WebToolsError("invalid_input", "The question is empty. Give it as the first argument.");
  }
  if (typeof model !== "function" && typeof model?.generate !== "function") {
    throw invalid("model must be a function, or an object with generate({ system, prompt, signal }).");
  }
  if (!Array.isArray(commands)) throw invalid("commands must be a list, such as the one that webTools() returns.");
  const names = new Set<string>();
  for (const command of commands) {
    const name = String(command?.name ?? "").toLowerCase();
    if (!/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name) || typeof command.run !== "function") {
      throw invalid(`The command "${name}" needs a name of one word and a run function.`);
    }
    if (names.has(name)) throw invalid(`Two commands are called "${name}". Rename one, or leave it out.`);
    names.add(name);
  }
}

async function generate(model: TextModel, request: Parameters<Model["generate"]>[0]): Promise<string> {
  let reply: unknown;
  try {
    reply = await (typeof model === "function"
      ? model({ ...request, stop: [...STOP_SEQUENCES] })
      : model.generate(request));
  } catch (cause) {
    const reason = oneLine(cause instanceof Error ? cause.message : String(cause), 300);
    throw new WebToolsError("model_failed", `The model failed: ${reason}`, { cause });
  }
  if (typeof reply === "string") return reply;
  throw new WebToolsError("model_failed", `The model must return its reply's text, but returned ${typeof reply}.`);
}

/** Models and commands are the user's code, and may ignore the signal. */
function unlessCancelled<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    work()
      .then(resolve, reject)
      .finally(() => listener[Symbol.dispose]());
  });
}
