import { expect, test } from "vitest";
import { serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const PAGE = "<title>Ferry</title><p>It leaves the north quay every hour.</p>";

function recorded(options) {
  const events = [];
  const web = testTools({ browser: false, onEvent: (event) => events.push(event), ...options });
  return { web, events, ends: () => events.filter(({ stage }) => stage === "call") };
}

test("every event names its call, tool and URL, and a call's last event is its outcome", async () => {
  const { origin } = await serve({ "/a": PAGE, "/b": PAGE });
  const { web, events, ends } = recorded({ names: { web_fetch: "read_page" } });
  await Promise.all([web.call("read_page", { url: `${origin}/a` }), web.read(`${origin}/b`)]);

  for (const [tool, url] of [
    ["read_page", `${origin}/a`],
    ["read", `${origin}/b`],
  ]) {
    const { callId } = ends().find((end) => end.tool === tool);
    const own = events.filter((event) => event.callId === callId);
    expect(own.map(({ stage, type }) => stage ?? type)).toEqual(["progress", "fetch", "extract", "call"]);
    for (const event of own) expect(event).toMatchObject({ tool, url });
    expect(own.at(-1)).toMatchObject({ outcome: "ok", durationMs: expect.any(Number) });
  }
});

test("a call that fails or is cancelled ends with that outcome", async () => {
  const leave = new AbortController();
  const { origin } = await serve({ "/silent": () => leave.abort() });
  const { web, ends } = recorded();
  await web.call("web_fetch", { url: `${origin}/missing` });
  await web.call("web_fetch", { ulr: 5 });
  await web.call("web_fetch", { url: `${origin}/silent` }, { signal: leave.signal }).catch(() => {});
  expect(ends().map(({ outcome }) => outcome)).toEqual(["http_status", "invalid_input", "cancelled"]);
});

test("the stages of a search's pages name each page", async () => {
  const { origin } = await serve({ "/a": PAGE, "/b": `${PAGE}<p>Not on Sundays.</p>` });
  const { web, events, ends } = recorded({ search: () => [{ url: `${origin}/a` }, { url: `${origin}/b` }] });
  await web.call("web_search", { query: "ferry", read: true });
  const fetched = events.filter(({ stage }) => stage === "fetch").map(({ url }) => url);
  expect(fetched.sort()).toEqual([`${origin}/a`, `${origin}/b`]);
  expect(ends()).toEqual([expect.not.objectContaining({ url: expect.anything() })]);
});

test("events hold no credentials", async () => {
  const { origin, port } = await serve((_, response) => response.end(PAGE));
  const { web, events, ends } = recorded();
  const url = `http://keeper:hunter2@127.0.0.1:${port}/a?keyword=tide&api_key=hunter2&X-Amz-Signature=hunter2#access_token=hunter2`;
  await web.call("web_fetch", { url }, { headers: { authorization: "Bearer hunter2" } });
  expect(JSON.stringify(events)).not.toMatch(/hunter2|keeper/);
  expect(ends()[0].url).toBe(
    `${origin}/a?keyword=tide&api_key=REDACTED&X-Amz-Signature=REDACTED#access_token=REDACTED`,
  );
});
