// `./run example docs`: indexes a small manual, asks it, changes a page, refreshes the index and asks again.
import { mkdtempSync, rmSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSite } from "@webtools/conformance";
import { createWebTools } from "@webtools/core";

const manual = {
  "/": { title: "Tide gauge manual", text: "How to run the harbour's tide gauge." },
  "/install": { title: "Installing", text: "Mount the sensor one metre above the highest tide." },
  "/limits": { title: "Rate limits", text: "The rate limit of the API is 60 requests a minute." },
};
const menu = Object.entries(manual).map(([path, { title }]) => `<a href="${path}">${title}</a>`);
const routes = Object.entries(manual).map(([path, page]) => [
  path,
  (_request: IncomingMessage, response: ServerResponse) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(
        `<title>${page.title}</title><nav>${menu.join(" ")}</nav><main><h1>${page.title}</h1><p>${page.text}</main>`,
      ),
]);

const site = await startSite(Object.fromEntries(routes));
const folder = mkdtempSync(join(tmpdir(), "webtools-docs-"));
const web = createWebTools({ ...site.options, index: join(folder, "sites.db") });

async function refreshAndAsk(): Promise<void> {
  const { added, changed, removed, unchanged } = await web.index(site.origin);
  console.log(
    `${added.length} added, ${changed.length} changed, ${removed.length} removed, ${unchanged.length} unchanged`,
  );
  const answer = await web.call("web_fetch", {
    url: site.origin,
    query: "What is the API's rate limit?",
    follow: true,
  });
  console.log(`${answer.text}\n`);
}

try {
  await refreshAndAsk();
  console.log("The page on rate limits changes.\n");
  manual["/limits"].text = "The rate limit of the API is 120 requests a minute.";
  await refreshAndAsk();
} finally {
  await Promise.all([web.close(), site.close()]);
  rmSync(folder, { recursive: true, force: true });
}
