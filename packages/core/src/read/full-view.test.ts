import { expect, test } from "vitest";
import { extractPage, extractViews } from "../extract/index.ts";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const STORY = "<p>The ferry leaves the north quay every hour, and the crossing takes about forty minutes.</p>";
const PAGE = `<title>Ferry</title><nav><a href="/">Home</a> <a href="/fares">Fares</a></nav>
  <main><h1>Ferry</h1>${STORY.repeat(6)}<ol start="3"><li>Board<li>Sit down</ol></main>
  <footer><p>Our lost property office is at 12 Harbour Street.</p></footer>`;

test("both views from one parse are the same as each on its own", () => {
  const url = "https://example.com/ferry";
  const { main, full } = extractViews(PAGE, { url });
  expect(main).toEqual(extractPage(PAGE, { url }));
  expect(full).toEqual(extractPage(PAGE, { url, view: "full" }));
  expect(main.document.markdown).not.toContain("Harbour Street");
});

test.each([[{}], [{ cache: false }]])("a query finds left-out text with one conversion, given %j", async (options) => {
  const { origin } = await serve({ "/": PAGE });
  const stages = [];
  const web = testTools({ browser: false, onEvent: ({ stage }) => stages.push(stage), ...options });
  const { text } = await web.call("web_fetch", { url: origin, query: "lost property office" });
  expect(text).toContain("12 Harbour Street");
  expect(stages.filter((stage) => stage === "extract")).toHaveLength(1);
});
