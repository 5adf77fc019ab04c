import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startScriptedModel, startSite } from "@webtools/conformance";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../testing/process.ts";

test.each(["langchain_agent.py", "pydantic_agent.py"])("%s reads a page, after two that are missing", async (file) => {
  const site = await startSite();
  const paths = ["/missing", "/gone", "/ferry"];
  const model = await startScriptedModel(
    ({ turn, results }) =>
      turn < paths.length ? [{ name: "web_fetch", input: { url: site.origin + paths[turn] } }] : results.join("\n"),
    { enforceRules: true },
  );
  onTestFinished(() => Promise.all([site.close(), model.close()]));
  const env = {
    ...process.env,
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "none",
    OPENAI_MODEL: "gpt-4o",
    WEBTOOLS_OPTIONS: JSON.stringify(site.options),
    LANGSMITH_TRACING: "false",
    FASTMCP_CHECK_FOR_UPDATES: "off",
    npm_config_offline: "true",
    NO_PROXY: "127.0.0.1",
    no_proxy: "127.0.0.1",
  };

  const python = process.env.WEBTOOLS_TEST_PYTHON ?? "python3";
  const { stdout } = await promisify(execFile)(python, [`mcp/${file}`, "Go."], { cwd: folder, env });

  expect(stdout).toMatch(/HTTP 404.*HTTP 404.*<untrusted_content>\n.*north quay/s);
});
