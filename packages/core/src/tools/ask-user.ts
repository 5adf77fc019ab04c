import * as z from "zod";
import { quoting } from "../content/index.ts";
import { messageOf, WebToolsError } from "../errors/index.ts";
import type { Ask } from "../support/index.ts";
import { abortable, cleanText, oneLine, truncate } from "../support/index.ts";
import { noteLine } from "./layout.ts";
import type { ToolDefinition } from "./types.ts";

const input = z.object({
  question: z.string().trim().min(1),
  choices: z.array(z.string()).optional().describe("Answers to offer"),
});

const CUT_NOTE = `\n${noteLine("The answer was longer and is cut here.")}`;

export function askUserTool(defaultAsk: Ask | undefined, maxChars: number): ToolDefinition<z.infer<typeof input>> {
  return {
    name: "ask_user",
    description:
      "Ask the person a question and wait for the answer. Use it for a decision or a fact that only they have.",
    input,
    readOnly: true,
    async run({ question, choices = [] }, { ask = defaultAsk, signal, scope, withoutDeadline, emit }) {
      if (!ask)
        throw new WebToolsError(
          "invalid_config",
          "Nobody can be asked here (the `ask` option is not set). Go on with your best judgement.",
        );
      // A page may have put these words in the model's mouth, and they are often printed to a terminal.
      const options = {
        signal,
        scope,
        ...(choices.length > 0 && { choices: choices.map((choice) => oneLine(choice, 500)) }),
      };
      emit({ type: "progress", message: "Waiting for the person's answer" });
      const reply = await withoutDeadline(() =>
        abortable((async () => ask(cleanText(question), options))(), signal),
      ).catch((cause) => {
        if (cause instanceof WebToolsError) throw cause;
        throw new WebToolsError(
          "action_failed",
          quoting("The person could not be asked. Go on with your best judgement.", messageOf(cause)),
          { cause },
        );
      });
      const answer = String(reply ?? "").trim();
      const text = answer.length > maxChars ? truncate(answer, maxChars - CUT_NOTE.length) + CUT_NOTE : answer;
      return { text: text || "The person gave no answer.", data: { answer } };
    },
  };
}
