import { summarize } from "@webtools/core";
import { oneLine } from "@webtools/core/adapter";
import type { Command, CommandContext } from "./commands.ts";
import { type CommandCall, disarm } from "./protocol.ts";

type LoopContext = CommandContext & { question: string; maxChars: number };

/** Runs an action and gives what the model is shown: within the budget, without labels, and never an exception. */
export async function observe(action: CommandCall, commands: Command[], context: LoopContext): Promise<string> {
  const output = await outputOf(action, commands, context);
  return disarm(output.length > context.maxChars ? await cutDown(output, context) : output);
}

async function outputOf(action: CommandCall, commands: Command[], context: LoopContext): Promise<string> {
  const command = commands.find(({ name }) => name.toLowerCase() === action.command.toLowerCase());
  if (!command) {
    const names = commands.map(({ name }) => name).join(", ");
    return `There is no command "${oneLine(action.command, 40)}". The commands are: ${names}.`;
  }
  try {
    return String((await command.run(action.argument, context)) ?? "").trim() || "The command gave nothing.";
  } catch (error) {
    context.signal?.throwIfAborted();
    return `${command.name} failed: ${error instanceof Error ? error.message : String(error)}`;
  }
}

/** Keeps the sentences that bear on the question, or else the start. It costs no call to the model. */
async function cutDown(output: string, { question, maxChars, signal }: LoopContext): Promise<string> {
  const note = `\n[Cut down from ${output.length} characters]`;
  const room = maxChars - note.length;
  const { method, text } = await summarize(output, { query: question, maxChars: room, signal });
  return (method === "none" ? oneLine(output, room) : text) + note;
}
