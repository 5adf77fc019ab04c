import { describe, expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";
import { crawlAll, html, pagesAsked, pathOf, pathsOf } from "./testing/sites.ts";

const headers = { "127.0.0.1": { cookie: "id=1" } };
const serveAccount = () =>
  serve({
    "/": html("Home", ["/account/log-out", "Log out"], ["/leave", "Goodbye"], ["/logout-help", "Help"]),
    "/leave": reply("", { location: "/?action=signout" }, 302),
    "/account/log-out": html("Logged out"),
    "/logout-help": html("Help"),
  });
const signOutsOf = (site) => pagesAsked(site).filter((path) => /log-out|signout/.test(path));

describe.each([
  ["a crawl", (web, url, options) => Array.fromAsync(web.crawl(url, options))],
  ["a map", (web, url, options) => web.map(url, options)],
  ["follow", (web, url, options) => web.call("web_fetch", { url, query: "log out", follow: true }, options)],
])("%s", (_name, explore) => {
  test.each([
    ["the call's headers", { call: { headers } }],
    ["the toolkit's headers", { toolkit: { network: { headers } } }],
    ["a password in the address", { userInfo: "user:secret@" }],
    ["the browser's cookies", { toolkit: { browser: { shareCookies: true, render: "never" } } }],
  ])("does not sign out, by a link or a redirect, with %s", async (_login, { call, toolkit, userInfo = "" }) => {
    const site = await serveAccount();
    await explore(testTools(toolkit), `http://${userInfo}${site.host}/`, call);
    expect(pagesAsked(site)).toContain("/leave");
    expect(signOutsOf(site)).toEqual([]);
  });

  test("reads such an address when there is no login", async () => {
    const site = await serveAccount();
    await explore(testTools(), site.origin);
    expect(signOutsOf(site)).toContain("/account/log-out");
  });
});

test("what was left alone is said", async () => {
  const site = await serveAccount();
  const web = testTools();
  const skipped = [];
  const onSkip = (url, reason) => skipped.push(`${pathOf(url)} ${reason}`);
  expect(pathsOf(await Array.fromAsync(web.crawl(site.origin, { headers, onSkip })))).toEqual(["/", "/logout-help"]);
  expect(skipped).toEqual(["/account/log-out action", "/leave action"]);
  expect((await web.map(site.origin, { headers })).notes.join()).toContain("can end the login");
  const answer = await web.call("web_fetch", { url: site.origin, query: "log out", follow: true }, { headers });
  expect(answer.text).toContain("can end the login");
});

test("a sign-out link with a new token on each page does not keep a calendar going", async () => {
  const site = await serve((request, response) => {
    const week = Number(/^\/calendar\/(\d+)$/.exec(request.url)?.[1]);
    if (!week) return response.writeHead(404).end();
    response.end(html(`Week ${week}`, `/calendar/${week + 1}`, `/logout?token=${week}`));
  });
  const items = await crawlAll(`${site.origin}/calendar/1`, { headers, maxPages: 20 });
  expect(pathsOf(items)).toEqual(["/calendar/1", "/calendar/2", "/calendar/3", "/calendar/4"]);
});
