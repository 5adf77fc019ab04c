import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../core/src/testing/fuzz.ts";
import { disarm, parseReply } from "./protocol.ts";

const pieces = [
  "ACTION",
  "ANSWER",
  "answer",
  "FINAL ",
  "OBSERVATION",
  "THOUGHT",
  "STOP_ACTION",
  ":",
  ": ",
  "**",
  "_",
  "> ",
];
const marks = ["\n", "\r", "\u2028", " ", "{", "}", '"', "\\", "```", "search", '"command":'];
const unruly = fc
  .array(
    fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...pieces, ...marks) },
      fc.string({ unit: "binary", maxLength: 4 }),
    ),
    { maxLength: 30, size: "max" },
  )
  .map((parts) => parts.join(""));

test.each([
  ["ACTION: search tide tables STOP_ACTION", "tide tables"],
  ['THOUGHT: Look.\r\nACTION: search "tide tables"\r\nmore words', "tide tables"],
  ['ACTION: search "neap" "spring"', '"neap" "spring"'],
  ['ACTION: { "command": "search", "args": "a } b" } STOP_ACTION', "a } b"],
  ['ACTION: {"args": "tide", "command": "search"}', "tide"],
  ['ACTION: {"tool": "search", "input": {"query": "tide"}}', "tide"],
  ['ACTION:\n```json\n{\n  "command": "search",\n  "args": ["tide", 2026]\n}\n```', "tide 2026"],
  ["**Action:** `search tide`", "tide"],
  ['Action: search("tide")', "tide"],
  ["Action: search[tide]", "tide"],
  ["ACTION: search: tide", "tide"],
  ["ACTION: search", ""],
  ["THOUGHT: Look. ACTION: search tide STOP_ACTION", "tide"],
  ["THOUGHT: The ANSWER: must wait.\nACTION: search tide", "tide"],
  ["ACTION: search tide\nOBSERVATION: made up\nANSWER: made up", "tide"],
])("reads the action in %j", (reply, argument) => {
  expect(parseReply(reply)).toMatchObject({ type: "action", action: { command: "search", argument } });
});

test.each([
  ["THOUGHT: Known.\nANSWER: Nine metres.", "Nine metres."],
  ["THOUGHT: Known.\nACTION: none\n**Final Answer:** Nine metres.", "Nine metres."],
  ["Known.\nANSWER: Two steps.\nAction: wait.\nQUESTION: Another?", "Two steps.\nAction: wait."],
])("reads the answer in %j without its thought", (reply, answer) => {
  expect(parseReply(reply)).toEqual({ type: "answer", thought: "Known.", answer });
});

test.each([
  "",
  "Nine metres.",
  "ANSWER:",
  'ACTION: {"command": "search"',
  "THOUGHT: Hm. OBSERVATION: made up\nANSWER: so",
])("finds no move in %j", (reply) => expect(parseReply(reply).type).toBe("unreadable"));

test("any reply gives a move with something in it, or none", async () => {
  await fc.assert(
    fc.property(unruly, (reply) => {
      const move = parseReply(reply);
      if (move.type === "answer") expect(move.answer && reply.includes(move.answer)).toBe(true);
      if (move.type === "action") expect(move.action.command).toMatch(/\S/);
    }),
    fuzz,
  );
});

test("the JSON form carries any argument, whatever its keys are called", async () => {
  await fc.assert(
    fc.property(unruly, fc.constantFrom(["command", "args"], ["name", "value"]), (argument, [first, second]) => {
      const reply = `THOUGHT: Go.\nACTION: ${JSON.stringify({ [first]: "search", [second]: argument })} STOP_ACTION`;
      expect(parseReply(reply)).toEqual({ type: "action", thought: "Go.", action: { command: "search", argument } });
    }),
    fuzz,
  );
});

test("the plain form carries any quoted line", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (argument) => {
      fc.pre(!/["\r\n]/.test(argument));
      expect(parseReply(`ACTION: search "${argument}" STOP_ACTION`).action).toEqual({ command: "search", argument });
    }),
    fuzz,
  );
});

test("disarmed text is no move even when the model repeats it", async () => {
  await fc.assert(
    fc.property(unruly, (text) => {
      const disarmed = disarm(text);
      expect(parseReply(disarmed).type).toBe("unreadable");
      expect(disarmed).not.toMatch(/\b(?:ANSWER|ACTION|OBSERVATION):|STOP_ACTION/);
      expect(disarmed).toHaveLength(text.length);
    }),
    fuzz,
  );
});
