const LABELS = "QUESTION|THOUGHT|ACTION|OBSERVATION|ANSWER";
/** Chat models dress labels in Markdown, change their case and say "Final answer". */
const LINE_LABEL = new RegExp(`^[ \\t>#*_-]{0,8}(?:FINAL )?(${LABELS})[*_ ]{0,4}:(?:[*_]{2}(?=\\s))?`, "gim");
const INLINE_LABEL = new RegExp(`(?<![A-Z])(${LABELS})[*_ ]{0,4}:`, "g");

/** Where a model may stop writing. */
export const STOP_SEQUENCES = ["OBSERVATION:", "STOP_ACTION"];

export interface CommandCall {
  command: string;
  argument: string;
}

export type ParsedReply =
  | { type: "answer"; thought: string; answer: string }
  | { type: "action"; thought: string; action: CommandCall }
  | { type: "unreadable"; thought: string };

interface Section {
  label: string;
  /** What follows the label, up to the next one. */
  text: string;
  /** Where in the reply that starts. */
  start: number;
}

/** The first action or answer in a model's reply. Whatever follows an observation that it made up is ignored. */
export function parseReply(reply: string): ParsedReply {
  const byLine = readMove(reply, LINE_LABEL);
  // Labels inside a line count only as a last resort, since a thought may mention one.
  return byLine.type === "unreadable" ? readMove(reply, INLINE_LABEL) : byLine;
}

function readMove(reply: string, labels: RegExp): ParsedReply {
  let thought = "";
  for (const { label, text, start } of sectionsOf(reply, labels)) {
    if (label === "OBSERVATION") break;
    if (label === "THOUGHT") thought = text.trim() || thought;
    if (label === "ACTION") {
      const action = parseAction(reply.slice(start), text);
      if (action) return { type: "action", thought, action };
    }
    if (label === "ANSWER") {
      // An answer may have lines such as "Action: restart it", so only the exact labels end it.
      const [answer = ""] = reply.slice(start).split(/^(?:QUESTION|THOUGHT|ACTION|OBSERVATION):|STOP_ACTION\s*$/m);
      if (answer.trim()) return { type: "answer", thought, answer: answer.trim() };
    }
    if (text.includes("OBSERVATION:")) break;
  }
  return { type: "unreadable", thought };
}

/** Text before the first label counts as a thought. */
function sectionsOf(reply: string, labels: RegExp): Section[] {
  const matches = [...reply.matchAll(labels)];
  const sections = matches.map((match, at) => {
    const start = match.index + match[0].length;
    return { label: String(match[1]).toUpperCase(), text: reply.slice(start, matches[at + 1]?.index), start };
  });
  return [{ label: "THOUGHT", text: reply.slice(0, matches[0]?.index), start: 0 }, ...sections];
}

/** `rest` runs to the reply's end, because a string in the JSON form may hold what looks like a label. */
function parseAction(rest: string, section: string): CommandCall | undefined {
  const unfenced = (text: string): string => text.replace(/^\s*(?:```\w*\s*\n|```(?:json)?|`)?\s*/, "");
  if (unfenced(section).startsWith("{")) return parseJsonAction(unfenced(rest));
  const [line = ""] = unfenced(section).split(/[\r\n]|STOP_ACTION|OBSERVATION:/);
  const bare = section.trimStart().startsWith("`") ? line.replace(/(?<!`)`+\s*$/, "") : line;
  const [, command, tail = ""] = /^[`"*]*([\p{L}\p{N}_][\p{L}\p{N}_.-]*)[`"*]*(.*)/su.exec(bare) ?? [];
  if (!command || /^(?:none\.?|n\/a)$/i.test(bare.trim())) return undefined;
  const bracketed = /^(?:\((.*)\)|\[(.*)\])\s*$/s.exec(tail);
  return { command, argument: unquote(bracketed?.[1] ?? bracketed?.[2] ?? tail.replace(/^:|^ \| /, "")) };
}

function parseJsonAction(text: string): CommandCall | undefined {
  const object = firstObject(text);
  if (!object) return undefined;
  // The keys' names are free. Without one called "command", the first value is the command.
  const { command: named, ...others } = object;
  const values = Object.values(others);
  const command = named ?? values.shift();
  if (typeof command !== "string" || !command.trim()) return undefined;
  return { command: command.trim(), argument: flatten(others.args ?? values[0]) };
}

function firstObject(text: string): Record<string, unknown> | undefined {
  let depth = 0;
  for (const token of text.matchAll(/"(?:[^"\\]|\\.)*"?|[{}]/gs)) {
    if (token[0] === "{") depth++;
    if (token[0] !== "}" || --depth > 0) continue;
    try {
      return JSON.parse(text.slice(0, token.index + 1));
    } catch {
      return undefined;
    }
  }
  return undefined;
}

/** Models used to tool calls write `["term"]` or `{ "query": "term" }` for the one argument. */
function flatten(value: unknown): string {
  if (typeof value !== "object") return String(value ?? "");
  return Object.values(value ?? {})
    .map(flatten)
    .join(" ");
}

/** `"a" "b"` keeps its quotes: they are two phrases. */
function unquote(text: string): string {
  const trimmed = text.trim();
  return /^(?:"[^"]*"|'[^']*'|`[^`]*`|“[^“”]*”)$/.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
}

/** Takes the force out of every label in outside text, so that it cannot pose as a turn. The length stays. */
export function disarm(text: string): string {
  const soften = (label: string): string => label.toLowerCase().replace(":", "—");
  return text.replaceAll("STOP_ACTION", "stop-action").replace(LINE_LABEL, soften).replace(INLINE_LABEL, soften);
}
