import { expect, onTestFinished, test } from "vitest";
import { startHarbourSite } from "../site/index.ts";
import { run } from "../testing/process.ts";

test.each([
  ["mcp.json", "web_fetch, web_search, browser"],
  ["vscode.json", "web_fetch, web_search, browser, ask_user"],
])("a real client starts the server that %s names, and searches with it", async (file, tools) => {
  const site = await startHarbourSite();
  onTestFinished(site.close);
  const env = { WEBTOOLS_OPTIONS: JSON.stringify(site.options) };
  const { status, stdout, stderr } = await run("mcp/client.ts", ["When is diesel sold?", `mcp/${file}`], { env });
  expect(stdout, stderr).toContain(`Tools: ${tools}\n`);
  expect(stdout).toContain("from 08:00 to 18:00, every day but Sunday");
  expect(status).toBe(0);
});
