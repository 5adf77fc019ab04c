import { expect, test } from "vitest";
import { serve } from "../../packages/core/src/testing/server.ts";
import { proxyVariables, run } from "../testing/process.ts";

test("with no model at hand, an example runs offline, whatever proxy is set", async () => {
  const proxy = await serve({});
  const { status, stdout, stderr } = await run("launcher/main.ts", ["ai-sdk"], { env: proxyVariables(proxy.origin) });
  expect(stdout, stderr).toMatch(/^The marina gate opens three hours before high water/);
  expect(stderr).toContain("scripted model");
  expect([status, proxy.requests.length]).toEqual([0, 0]);
});

test("an unknown name gets the list of names", async () => {
  const { status, stderr } = await run("launcher/main.ts", ["llama"]);
  expect(stderr).toContain("ai-sdk, langchain, mastra");
  expect(status).toBe(2);
});
