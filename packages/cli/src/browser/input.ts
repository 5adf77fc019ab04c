import { type Invocation, usageError } from "../arguments.ts";

export type ActionInput = Record<string, unknown> & { action: string; url?: string; text?: string };

const DIRECTION = /^(?:down|up|left|right|top|bottom)$/i;
const REF = /^@?e\d+$/;

/** The tool's arguments that an action's operands stand for, when there are this many. */
function namesFor(action: string, operands: string[]): string[] {
  const [first = ""] = operands;
  const isAlone = operands.length === 1;
  switch (action) {
    case "open":
    case "read":
      return ["url"];
    case "tabs":
      return [/[./:]/.test(first) ? "url" : "text"];
    case "download":
      return [/^https?:/i.test(first) ? "url" : "target"];
    case "drag":
      return ["target", "to"];
    case "scroll":
      return isAlone && DIRECTION.test(first) ? ["text"] : ["target", "text"];
    case "type":
    case "press":
    case "wait":
    case "wait_gone":
      return isAlone && !REF.test(first) ? ["text"] : ["target", "text"];
    case "accept":
    case "close":
    case "evaluate":
      return ["text"];
    case "back":
    case "forward":
    case "reload":
    case "dismiss":
    case "snapshot":
    case "logs":
      return [];
    case "hover":
    case "screenshot":
      return ["target"];
    default:
      return ["target", "text"];
  }
}

/** The `browser` tool's input for a command line. Core checks it. */
export function inputOf({ operands: [typed, ...operands], flags }: Invocation): ActionInput {
  if (typed === undefined) throw usageError("browser needs an action, as in: webtools browser open <url>.");
  const action = typed.toLowerCase().replaceAll("-", "_");
  const { query, offset, view, submit } = flags;
  const common = { action, query, offset, view, submit };
  if (flags.out !== undefined && action !== "screenshot") throw usageError("--out is for browser screenshot.");
  if (action === "fill") {
    if (operands.length % 2 === 1)
      throw usageError('fill takes pairs of a target and its text, as in: fill e1 "Ann Ames" e2 true.');
    return {
      ...common,
      fields: operands.flatMap((target, index) => (index % 2 ? [] : { target, text: operands[index + 1] })),
    };
  }
  if (action === "select" || action === "upload") {
    const [target, ...lines] = operands;
    return { ...common, target, text: lines.length > 0 ? lines.join("\n") : undefined };
  }
  const names = namesFor(action, operands);
  if (operands.length > names.length) {
    throw usageError(
      `browser ${action} takes ${names.join(" and ") || "no operand"}. Put a text with spaces in quotes, and words to find in --query.`,
    );
  }
  return { ...common, ...Object.fromEntries(operands.map((operand, index) => [names[index], operand])) };
}

export function endsSession({ action, text }: ActionInput): boolean {
  return action === "close" && (!text?.trim() || text === "all");
}
