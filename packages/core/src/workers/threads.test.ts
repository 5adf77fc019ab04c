import { expect, test } from "vitest";
import { makePdf } from "../testing/pdf.ts";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const paragraphs = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<p>The tide turns at minute ${index} of the day, as the table says.</p>`,
  ).join("");

test.each([
  ["50,000 nested elements", () => `${"<div>".repeat(50_000)}<p>Deep words.</p>`, "Deep words."],
  ["a million siblings", () => `<p>${"<i>a</i> ".repeat(1_000_000)}last words.</p>`, "last words."],
  [
    "a huge colspan",
    () => '<table><tr><th>A<th>B<tr><td colspan="2000000000" rowspan="2000000000">Wide words.<td>x</table>',
    "Wide words.",
  ],
  ["a 10 MB word", () => `<p>${"a".repeat(10_000_000)}</p><p>Next words.</p>`, "Next words."],
  ["a 10 MB attribute", () => `<p class="${"a ".repeat(5_000_000)}">Plain words.</p>`, "Plain words."],
])("%s is read and searched", async (_name, html, words) => {
  const site = await serve({ "/": html() });
  const web = testTools({ limits: { timeoutMs: 55_000 } });
  expect((await web.read(site.origin)).markdown).toContain(words);
  expect((await web.call("web_fetch", { url: site.origin, query: words })).text).toContain(words);
});

test.each([
  ["page", () => paragraphs(100_000)],
  ["PDF", () => makePdf(Array.from({ length: 2000 }, () => "The tide turns."))],
])("a large %s leaves the event loop free, can be cancelled, and the next call works", async (_kind, makeBody) => {
  const web = testTools();
  const content = { body: Buffer.from(makeBody()) };
  // Work on this thread would finish before the timer could fire.
  await expect(web.present(content, {}, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect((await web.present(content)).text).toContain("The tide turns");
});

test("more large pages than threads all get their own result, and errors cross over", async () => {
  const web = testTools();
  const bodies = Array.from({ length: 7 }, (_, index) => `<title>Page ${index}</title>${paragraphs(4000)}`);
  const results = await Promise.all(bodies.map((body) => web.present({ body })));
  expect(results.map(({ data }) => data.title)).toEqual(bodies.map((_, index) => `Page ${index}`));
  expect((await web.present({ body: bodies[0], include: "p[" })).error.code).toBe("invalid_input");
});

test("one scope's slow conversions leave a thread for another's", async () => {
  const web = testTools();
  const controller = new AbortController();
  const slowCall = { scope: "a", signal: controller.signal };
  const body = "<p>a".repeat(2_000_000);
  const slow = Array.from({ length: 8 }, () => web.present({ body }, {}, slowCall).catch(() => "cancelled"));
  expect((await web.present({ body: paragraphs(4000) }, {}, { scope: "b" })).ok).toBe(true);
  controller.abort();
  expect(await Promise.all(slow)).toEqual(Array(8).fill("cancelled"));
});
