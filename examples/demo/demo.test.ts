import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { reply, serve } from "../../packages/core/src/testing/server.ts";
import { proxyVariables, run } from "../testing/process.ts";

const demo = (args, env = {}) => run("demo/main.ts", args, { env });
const section = (stdout, step) =>
  stdout
    .trim()
    .split("\n\n")
    .find((part) => part.startsWith(`${step}:`));

const KILN = `<title>Kiln notes</title><h1>Kiln notes</h1><p>Dry the pots for a week before they go in.</p>
  <h2>Firing</h2><p>Load the shelves evenly. Stoneware matures at 1260 degrees. Let it cool overnight.</p>`;

test("goes from a search to a cited answer, with no browser and whatever proxy is set", async () => {
  const proxy = await serve({});
  const { status, stdout, stderr } = await demo([], { ...proxyVariables(proxy.origin), WEBTOOLS_CHROME: "none" });
  expect([status, proxy.requests.length], stderr).toEqual([0, 0]);

  const [url] = /http:\S+/.exec(section(stdout, "Search"));
  expect(section(stdout, "Answer")).toContain(
    "opens three hours before high water and closes three hours after it. [1]",
  );
  expect(section(stdout, "Answer")).toContain(`[1] Visiting by boat > The marina gate, ${url}`);
  expect(stdout).not.toMatch(/cookies|All rights reserved/);

  const shown = section(stdout, "Read")
    .replace(/^.*\n/, "")
    .replace(/^ {2}│ ?/gm, "");
  const [page, , result] = section(stdout, "Size")
    .match(/^ +[\d,]+/gm)
    .map((count) => Number(count.replace(",", "")));
  expect(result).toBe(countTokens(shown));
  expect(result).toBeLessThan(page / 4);
  expect(stdout).toContain(`${Math.floor(100 * (1 - result / page))}% smaller`);
});

test("answers from a loopback page as the person typed it, past any proxy", async () => {
  const [site, proxy] = [await serve({ "/kiln": KILN }), await serve({})];
  const args = [` <${site.host}/kiln> `, "when", "does", "stoneware", "mature?"];
  const { status, stdout } = await demo(args, proxyVariables(proxy.origin));
  expect(section(stdout, "Answer")).toContain(`1260 degrees. [1]\n  [1] Kiln notes > Firing, ${site.origin}/kiln`);
  expect(stdout).toContain("no saving on so short a page");
  expect([status, proxy.requests.length]).toEqual([0, 0]);
});

test("summarises when there is no question, and keeps a page's control codes off the terminal", async () => {
  const text = "The model stops at <|endoftext|> and \u001b[2J clears the screen.";
  const site = await serve({ "/": reply(text, { "content-type": "text/plain" }) });
  const { status, stdout } = await demo([site.origin]);
  expect(section(stdout, "Read")).toContain("The model stops at");
  expect(stdout).not.toContain("\u001b");
  expect(status).toBe(0);
});

test("makes up no answer to a question that the page does not touch", async () => {
  const site = await serve({ "/": KILN });
  expect(section((await demo([site.origin, "zebra migration"])).stdout, "Answer")).toContain("Nothing on the page");
});

test.each([
  ["a missing page", (origin) => [`${origin}/gone`], {}, 1, /^Error \(http_status\).*404/],
  ["words for an address", () => ["what is this"], {}, 2, /^Error \(invalid_input\).*not a web address/],
  ["a flag", (origin) => [origin, "--json"], {}, 2, /takes no --json/],
  ["bad options", (origin) => [origin], { WEBTOOLS_OPTIONS: '{"limit":1}' }, 2, /^Error \(invalid_config\).*limits/],
])("%s gets a message and an exit code", async (_, args, env, status, message) => {
  const { origin } = await serve({ "/": KILN });
  expect(await demo(args(origin), env)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});
