import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentOn } from "../testing/browser.ts";
import { freePort } from "../testing/port.ts";
import { reply } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

// The recipe "Let the person sign in" of docs/browser.md. A second client of the window stands for the person.
test("the person signs in in the visible window while ask_user waits, and the agent goes on there", async () => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  vi.stubEnv("DISPLAY", `:${String((await once(screen.stdout, "data"))[0]).trim()}`);
  onTestFinished(() => void [screen.kill(), vi.unstubAllEnvs()]);
  const debuggingPort = await freePort();

  async function ask() {
    await using person = await chromium.connectOverCDP(`http://127.0.0.1:${debuggingPort}`, { noDefaults: true });
    const page = person
      .contexts()
      .flatMap((context) => context.pages())
      .find((each) => each.url().startsWith("http"));
    expect(await page.evaluate("navigator.userAgent")).not.toContain("Headless");
    await page.fill("[name=code]", "731904");
    await page.click("button");
    await page.waitForURL("**/account");
    return "done";
  }
  const web = testTools({
    tools: ["browser", "web_fetch", "ask_user"],
    browser: { headless: false, shareCookies: true, debuggingPort },
    ask,
  });
  const agent = agentOn(web);
  const { origin } = await agent.visit(
    `<form method="post" action="/verify"><input name="code"><button>Verify</button></form>`,
    {
      "/verify": reply("", { location: "/account", "set-cookie": "user=ada" }, 303),
      "/account": ({ headers }, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(`<p>Orders of ${headers.cookie}`),
    },
  );

  const { scope } = agent;
  const answer = await web.call("ask_user", { question: "Please enter your code in the window." }, { scope });
  expect(answer.text).toContain("done");
  const results = [
    await agent.do("snapshot"),
    (await web.call("web_fetch", { url: `${origin}/account` }, { scope })).text,
  ];
  for (const text of results) expect(text).toContain("Orders of user=ada");
  expect(results.join() + (await agent.do("logs"))).not.toContain("731904");
});
