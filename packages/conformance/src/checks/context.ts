import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { ToolResult } from "@webtools/core";
import type { Differences } from "../differences.ts";
import type { Setup } from "../driver.ts";
import type { Faults } from "../faults.ts";
import type { HostSession } from "../session.ts";
import type { ToolCall } from "../wire.ts";

export interface CheckContext {
  /** The fixture site. */
  origin: string;
  faults: Faults;
  differences: Differences;
  patienceMs: number;
  /** The processes that were running before the first host started. */
  olderPids: Set<number>;
  /** The host with the usual options, cache included. Checks share it, since starting one can take seconds. */
  shared(): Promise<HostSession>;
  closeShared(): Promise<void>;
  /** Starts a host with some options changed and no cache, and closes it after `use`. */
  withHost(
    changes: Partial<Pick<Setup, "options" | "approve">>,
    use: (host: HostSession) => Promise<void>,
  ): Promise<void>;
}

/** Checks by name. */
export type Checks = Record<string, (context: CheckContext) => Promise<void>>;

export function call(name: string, input: ToolCall["input"]): ToolCall {
  return { name, input };
}

/** Asserts that each result is a success that holds its text, so that no check passes on two equal failures. */
export function assertFound(results: ToolResult[], expected: string[]): void {
  assert.equal(results.length, expected.length);
  results.forEach(({ ok, text }, index) => {
    assert(ok && text.includes(expected[index] as string), `Expected "${expected[index]}" in:\n${text}`);
  });
}

/** `ok`, or the error's code, for each result. */
export function outcomes(results: ToolResult[]): string[] {
  return results.map((result) => (result.ok ? "ok" : result.error.code));
}

/** Whether `condition` comes true in time. */
export async function eventually(condition: () => boolean, patienceMs: number): Promise<boolean> {
  const deadline = Date.now() + patienceMs;
  while (!condition() && Date.now() < deadline) await sleep(20);
  return condition();
}
