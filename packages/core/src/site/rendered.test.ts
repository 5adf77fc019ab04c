import { expect, test } from "vitest";
import { sharedBrowser } from "../testing/browser.ts";
import { serve } from "../testing/server.ts";
import { pathsOf } from "./testing/sites.ts";

const web = sharedBrowser({ limits: { timeoutMs: 55_000 } });

const APP = `<!doctype html><title>App</title><div id="root"></div><script>
  const views = {
    "": '<h1>Harbour</h1><p>Welcome to the harbour and its marina.</p><a href="#/tides">High tide</a>',
    "#/tides": '<h1>Tides</h1><p>High tide is at noon on every day of this week.</p>',
  };
  document.getElementById("root").innerHTML = views[location.hash];
</script>`;

test("a site that scripts build is crawled, route by route", async () => {
  const site = await serve({ "/": APP });
  const items = await Array.fromAsync(web.crawl(site.origin));
  expect(pathsOf(items)).toEqual(["/", "/#/tides"]);
  expect(items[1].page).toMatchObject({ rendered: true, markdown: expect.stringContaining("at noon") });
});

test("and asked", async () => {
  const site = await serve({ "/": APP });
  const { text } = await web.call("web_fetch", { url: site.origin, query: "high tide at noon", follow: true });
  expect(text).toContain(`${site.origin}/#/tides\n`);
  expect(text).toContain("High tide is at noon");
});
