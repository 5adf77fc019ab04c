import { expect, test } from "vitest";
import { bindTools } from "../adapter.ts";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

/** A site that greets whoever the request's header names, and lets every reply be cached. */
const accountSite = () =>
  serve(({ headers }, response) =>
    response
      .writeHead(200, { "content-type": "text/html", "cache-control": "public, max-age=600" })
      .end(`<p id="who">Signed in as ${headers.authorization ?? "nobody"}.</p><p class="tip">Mind the tide.</p>`),
  );

test("one toolkit serves many signed-in users, and nothing crosses between them or into the store", async () => {
  const { origin } = await accountSite();
  const store = new Map();
  const web = testTools({ browser: false, cache: store });
  const textFor = async (user) =>
    (await web.call("web_fetch", { url: origin }, { headers: user && { [origin]: { Authorization: user } } })).text;

  const users = ["pilot", "keeper", "pilot"];
  const texts = await Promise.all(users.map(textFor));
  for (const [index, user] of users.entries()) expect(texts[index]).toContain(`Signed in as ${user}.`);
  expect(store.size).toBe(0);
  expect(await textFor(undefined)).toContain("Signed in as nobody.");
});

test("headers given by host go only there, whichever address the model or a search chooses", async () => {
  const [own, other] = [await accountSite(), await accountSite()];
  const web = testTools({ browser: false, search: () => [{ url: own.origin }, { url: other.origin }] });
  const [fetchTool, searchTool] = bindTools(web, { headers: { [own.origin]: { authorization: "pilot" } } }).tools;
  expect((await fetchTool.call({ url: own.origin })).text).toContain("Signed in as pilot.");
  expect((await fetchTool.call({ url: other.origin })).text).toContain("Signed in as nobody.");

  const search = { query: "signed in as", read: true };
  const { data } = await searchTool.call(search);
  expect(data.results.map(({ passages }) => /as (\w+)/.exec(passages[0].text)[1])).toEqual(["pilot", "nobody"]);
});

test("a plain set of headers is refused, with the form by host, since a model chooses the address", async () => {
  const [site, web] = [await accountSite(), testTools()];
  const headers = { authorization: "pilot" };
  const byHost = '{ "example.com": { "authorization"';
  expect(() => bindTools(web, { headers })).toThrow(byHost);
  expect((await web.call("web_fetch", { url: site.origin }, { headers })).text).toContain(byHost);
  expect(site.requests).toEqual([]);
});

test("selectors hold for one call", async () => {
  const { origin } = await accountSite();
  const web = testTools({ browser: false });
  const contentWith = async (options) => (await web.call("web_fetch", { url: origin }, options)).data.content;
  expect(await contentWith({ include: ".tip" })).toBe("Mind the tide.");
  expect(await contentWith({ include: [".tip", "h1"] })).toBe("Mind the tide.");
  expect(await contentWith({ exclude: ".tip" })).toBe("Signed in as nobody.");
  expect(await contentWith()).toBe("Signed in as nobody.\n\nMind the tide.");
});

test("a call's deadline takes the place of the toolkit's, shorter or longer", async () => {
  const { origin } = await serve({ "/silent": () => {}, "/page": "<p>Here.</p>" });
  const { error } = await testTools().call("web_fetch", { url: `${origin}/silent` }, { timeoutMs: 50 });
  expect(error).toMatchObject({ code: "timeout", message: expect.stringContaining("after 50 ms (timeoutMs)") });
  const hasty = testTools({ browser: false, limits: { timeoutMs: 0.001 } });
  expect((await hasty.read(`${origin}/page`, { timeoutMs: 30_000 })).markdown).toBe("Here.");
});

test.each([
  [{ timeoutMs: "5s" }, "timeoutMs"],
  [{ timeoutMs: 0 }, "timeoutMs"],
  [{ headers: { "a.test": { authorization: "hunter2\r\nx: y" } } }, "headers.a.test.authorization"],
  [{ scpe: "ann" }, 'Did you mean "scope"'],
  [{ scope: 7 }, "scope"],
  [{ headers: { "not a host": { authorization: "hunter2" } } }, "headers.not a host"],
  [{ include: 5 }, "include"],
])("%j is refused by name", async (options, name) => {
  const { error } = await testTools().call("web_fetch", { url: "http://127.0.0.1/" }, options);
  expect(error).toMatchObject({ code: "invalid_config", message: expect.stringContaining(name) });
  expect(error.message).not.toContain("hunter2");
});

test("a token that the page repeats is hidden", async () => {
  const { origin } = await accountSite();
  const headers = { [origin]: { authorization: "Bearer 4f9c2a7e41d8b6035c9e7a1f" } };
  const { text } = await testTools().call("web_fetch", { url: origin }, { headers });
  expect(text).toMatch(/repeats a credential.*Signed in as Bearer [\\*]+\./s);
});
