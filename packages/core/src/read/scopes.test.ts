import { describe, expect, test, vi } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

/** A list from which the first tickets can be taken away. */
async function ticketSite(cacheControl = "no-cache") {
  const state = { first: 0 };
  const site = await serve((_request, response) => {
    const tickets = Array.from({ length: 60 }, (_, n) => `<p>Ticket ${state.first + n} is about a lamp.</p>`);
    response.writeHead(200, { "content-type": "text/html", "cache-control": cacheControl }).end(tickets.join(""));
  });
  return Object.assign(state, site);
}
const fetchAs = (web, scope, { origin }, input) =>
  web.call("web_fetch", { url: origin, max_chars: 800, ...input }, { scope });

test("a scope gets another's copy only from a store that the developer gave", async () => {
  for (const [cache, requests] of [
    [undefined, 2],
    [new Map(), 1],
  ]) {
    const [site, web] = [await ticketSite("max-age=600"), testTools({ cache })];
    for (const scope of ["ann", "bob", "ann", "bob"]) await fetchAs(web, scope, site);
    expect(site.requests).toHaveLength(requests);
  }
});

describe("an offset", () => {
  test.each([
    ["in memory", undefined],
    ["with a shared store", new Map()],
  ])("holds in the scope's own copy whatever others read, %s", async (_name, cache) => {
    const [site, web] = [await ticketSite(), testTools({ cache })];
    const { nextOffset: offset } = (await fetchAs(web, "ann", site)).data;
    const expected = (await fetchAs(web, "ann", site, { offset })).data.content;
    site.first = 20;
    expect((await fetchAs(web, "bob", site)).text).not.toContain("Ticket 0 ");
    const { data } = await fetchAs(web, "ann", site, { offset });
    expect(data.content).toBe(expected);
    expect(data.notes.join()).not.toContain("change");
  });

  test.each([
    ["there is no cache", { cache: false }],
    ["its copy was evicted", { limits: { maxCacheBytes: 1 } }],
  ])("has a note only if the text has changed, when %s", async (_name, options) => {
    const [site, web] = [await ticketSite(), testTools(options)];
    await fetchAs(web, "ann", site);
    expect((await fetchAs(web, "ann", site, { offset: 500 })).data.notes).toEqual([]);
    site.first = 20;
    expect((await fetchAs(web, "ann", site, { offset: 900 })).text).toContain("[Note: The page has changed");
  });

  test("has a note when the scope itself has replaced the copy", async () => {
    const [site, web] = [await ticketSite(), testTools()];
    await fetchAs(web, "ann", site);
    site.first = 20;
    await fetchAs(web, "ann", site, { query: "lamp" });
    expect((await fetchAs(web, "ann", site, { offset: 500 })).text).toContain("changed between the last two reads");
    expect((await fetchAs(web, "ann", site, { offset: 900 })).text).not.toContain("changed");
  });

  test("from another process has a note, even in the smallest result", async () => {
    const site = await ticketSite();
    const { text } = await fetchAs(testTools(), "ann", site, { offset: 500, max_chars: 200 });
    expect(text).toContain("[Note: The page may have changed");
    expect(text).toContain("lamp");
  });
});

test("one user's 429 holds for all of that user's calls, and for nobody else's", async () => {
  let isLimited = true;
  const site = await serve({
    "/": "<p>The tide turns at noon.</p>",
    "/busy": (request, response) => reply("Busy", { "retry-after": "600" }, isLimited ? 429 : 200)(request, response),
  });
  const web = testTools();
  const follow = (options, path = "/") =>
    web.call("web_fetch", { url: site.origin + path, query: "tide", follow: true }, options);
  const signedIn = (user) => ({ headers: { [site.host]: { cookie: user } } });
  for (const limited of [{ scope: "ann" }, signedIn("cy")]) {
    isLimited = true;
    expect((await follow(limited, "/busy")).text).toContain("429");
    isLimited = false;
    expect((await web.call("web_fetch", { url: site.origin }, limited)).text).toContain("429");
  }
  for (const other of [{ scope: "bob" }, signedIn("di")]) expect((await follow(other)).text).toContain("at noon");
});

test("one user's images neither fill the OCR engine's queue nor stay in it once cancelled", async () => {
  const png = (mark) =>
    Buffer.concat([Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), Buffer.alloc(40), Buffer.from(mark)]);
  const site = await serve(({ url }, response) =>
    response.writeHead(200, { "content-type": "image/png" }).end(png(url)),
  );
  const queue = [];
  const recognize = (image, { signal }) =>
    Buffer.from(image).includes("/bob")
      ? { text: "Bob's words.", confidence: 1 }
      : new Promise(() => queue.push(signal));
  let asked = 0;
  const web = testTools({ ocr: { recognize }, onEvent: ({ message = "" }) => (asked += message.includes("by OCR")) });
  const stop = new AbortController();
  const anns = [1, 2, 3, 4, 5].map((n) => web.read(`${site.origin}/${n}`, { scope: "ann", signal: stop.signal }));
  await vi.waitFor(() => expect(asked).toBe(5), 20_000);

  expect((await web.read(`${site.origin}/bob`, { scope: "bob" })).markdown).toContain("Bob's words.");
  stop.abort();
  await Promise.allSettled(anns);
  expect(queue.map(({ aborted }) => aborted)).toEqual([true, true]);
});

test("a page that a login in local storage shaped is not served after a change of user", async () => {
  const { origin } = await serve({
    "/": `<div id="root"></div><script>root.innerHTML = "<p>This is the account of " + localStorage.user + ".</p>"</script>`,
  });
  const web = testTools({ browser: { shareCookies: true, cookies: true, render: "always" } });
  for (const [user, input] of [["ann"], ["bob"], ["cy", { offset: 5 }]]) {
    await web.browser.setStorageState({
      cookies: [],
      origins: [{ origin, localStorage: [{ name: "user", value: user }] }],
    });
    expect((await web.call("web_fetch", { url: origin, ...input })).text).toContain(`account of ${user}.`);
  }
});
