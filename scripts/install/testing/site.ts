import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect } from "vitest";
import { makePdf } from "../../../packages/core/src/testing/pdf.ts";

export const FACT = "The harbour lighthouse was first lit in 1874.";

const paragraphs = (count) =>
  Array.from({ length: count }, (_, n) => `<p>In year ${n} the keeper trimmed the wick and logged each ship.</p>`);
const article = (count) =>
  `<title>Lighthouse</title><article><h1>Lighthouse</h1>${paragraphs(count).join("")}<p>${FACT}</p></article>`;

const BODIES = {
  "/page": article(12),
  "/large": article(8000),
  "/report.pdf": makePdf([FACT]),
  "/report.rtf": `{\\rtf1 ${FACT}}`,
  "/app": `<title>App</title><div id="root"></div><noscript>You need to enable JavaScript to run this app.</noscript>
    <script>root.innerHTML = atob("${btoa(article(12))}")</script>`,
};

/** Serves, for the test file, documents that each end in `FACT`. Resolves to the origin. */
export async function startSite() {
  const server = createServer(({ url }, response) => {
    const type = url.endsWith(".pdf") ? "application/pdf" : "text/html; charset=utf-8";
    response.writeHead(BODIES[url] ? 200 : 404, { "content-type": type }).end(BODIES[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const read = (threadsStarted) => ({ ending: expect.stringContaining(FACT), threadsStarted });

/** What `fixtures/read-site.js` reports when all is well. */
export const SITE_REPORT = {
  "/page": read(0),
  "/large": read(1),
  "/report.pdf": read(1),
  "/report.rtf": read(0),
  "/app": read(0),
};
