import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { testTools } from "../testing/toolkit.ts";

test("passes on the question, choices and scope, without terminal escapes", async () => {
  const ask = vi.fn(() => "North\n");
  const result = await testTools({ ask }).call(
    "ask_user",
    { question: "\u001b[2JWhich pier?", choices: '["North", "South"]' },
    { scope: "a" },
  );
  expect(result).toEqual({ ok: true, text: "North", data: { answer: "North" } });
  expect(ask).toHaveBeenCalledWith("Which pier?", expect.objectContaining({ choices: ["North", "South"], scope: "a" }));
});

test("has no deadline, but can be cancelled", async () => {
  const web = testTools({ ask: () => sleep(200, "Late"), limits: { timeoutMs: 50 } });
  expect((await web.call("ask_user", { question: "Ready?" })).text).toBe("Late");
  await expect(web.call("ask_user", { question: "Ready?" }, { signal: AbortSignal.timeout(10) })).rejects.toMatchObject(
    { name: "TimeoutError" },
  );
});

test("a call may bring its own way to ask", async () => {
  const web = testTools({ tools: ["ask_user"] });
  expect((await web.call("ask_user", { question: "Ready?" })).error.code).toBe("invalid_config");
  expect((await web.call("ask_user", { question: "Ready?" }, { ask: () => "" })).text).toBe(
    "The person gave no answer.",
  );
  expect(
    (await web.call("ask_user", { question: "Ready?" }, { ask: () => Promise.reject(new Error("Gone")) })).error.code,
  ).toBe("action_failed");
});

test("a long answer is cut for the model and whole for the application", async () => {
  const { text, data } = await testTools({ ask: () => "a".repeat(999), limits: { maxChars: 300 } }).call("ask_user", {
    question: "Why?",
  });
  expect([text.length, data.answer.length]).toEqual([300, 999]);
  expect(text).toContain("cut here");
});
