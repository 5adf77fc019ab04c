import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { createWebTools } from "../index.ts";
import { serve } from "../testing/server.ts";

// Each case is a small site with what a correct reader gives for it. "{origin}" stands for the server's origin,
// and `input` holds any further arguments of `web_fetch`.
const folder = new URL("../testing/fixtures/cases/", import.meta.url);
const cases = readdirSync(folder).map((file) => [
  file.replace(".json", ""),
  JSON.parse(readFileSync(new URL(file, folder), "utf8")),
]);

const network = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false };
const withBrowser = createWebTools({ network });
const withoutBrowser = createWebTools({ network, browser: false });
afterAll(() => Promise.all([withBrowser.close(), withoutBrowser.close()]));

function pickRoute(routes, request) {
  let route = routes[request.url] ?? routes[request.url.split("?")[0]];
  const applies = ({ ifHeader = {} }) =>
    Object.entries(ifHeader).every(([name, part]) => request.headers[name.toLowerCase()]?.includes(part));
  while (route && !applies(route)) route = route.otherwise;
  return route ?? { status: 404 };
}

test.each(cases)("%s", async (_name, { routes, path, input, needsBrowser, expect: wanted }) => {
  const { origin } = await serve((request, response) => {
    const { status = 200, headers = {}, body = "", bodyBase64 } = pickRoute(routes, request);
    response.writeHead(status, JSON.parse(JSON.stringify(headers).replaceAll("{origin}", origin)));
    response.end(bodyBase64 === undefined ? body.replaceAll("{origin}", origin) : Buffer.from(bodyBase64, "base64"));
  });
  const result = await (needsBrowser ? withBrowser : withoutBrowser).call("web_fetch", {
    url: origin + path,
    ...input,
  });

  // The port must not satisfy an expectation such as "404".
  const text = result.text.replaceAll(origin.slice("http://".length), "host");
  const filled = (expectation) => expectation.replaceAll("{origin}", "http://host");
  expect(result.ok, text).toBe(!wanted.error);
  for (const part of wanted.contains ?? []) expect(text).toContain(filled(part));
  for (const part of wanted.lacks ?? []) expect(text).not.toContain(filled(part));
  for (const pattern of wanted.matches ?? []) expect(text).toMatch(new RegExp(filled(pattern)));
});
