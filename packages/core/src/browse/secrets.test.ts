import { describe, expect, test } from "vitest";
import { agentOn, sharedBrowser } from "../testing/browser.ts";
import { reply, serve } from "../testing/server.ts";
import { createSecrets } from "./secrets.ts";

const VALUE = 'Tide & "table"_9é';

test.each([
  VALUE,
  VALUE.toUpperCase(),
  encodeURIComponent(VALUE),
  encodeURIComponent(encodeURIComponent(VALUE)),
  String(new URLSearchParams({ p: VALUE })).slice(2),
  JSON.stringify(VALUE).slice(1, -1),
  "Tide &amp; &quot;table&#34;\\_9&#xe9;",
])("a secret written as %s is masked", (written) => {
  const { mask } = createSecrets({ pw: { value: VALUE, hosts: ["a.test"] }, word: { value: "pw", hosts: ["a.test"] } });
  expect(mask(mask(`Is ${written}, or Tide & "t…`))).toBe("Is {{pw}}, or {{pw}}…");
});

test("a secret is revealed on its hosts alone", () => {
  const { reveal } = createSecrets({ pw: { value: "s3", hosts: ["https://a.test", "*.b.test"] } });
  expect(reveal("{{pw}} {{other}}", ["https://a.test/in", "http://www.b.test/"])).toBe("s3 {{other}}");
  for (const address of ["http://a.test/", "https://sub.a.test/", "https://a.test.evil.test/", "about:blank", ""]) {
    expect(() => reveal("{{pw}}", ["https://a.test/", address]), address).toThrow("only on");
  }
});

describe("in the browser", () => {
  const store = new Map();
  const events = [];
  const secrets = { pw: { value: VALUE, hosts: ["127.0.0.1"] }, bank: { value: "9911", hosts: ["bank.test"] } };
  const browser = { secrets, evaluate: true, cookies: true, shareCookies: true };
  const web = sharedBrowser({ browser, cache: store, onEvent: (event) => events.push(event) });

  test("the site gets the value, and no result, error or event has it", async () => {
    const agent = agentOn(web);
    const { requests } = await agent.visit(
      `<form><input name="p" id="p" oninput="out.textContent = document.title = 'Is ' + value"></form><p id="out"></p>
       <button onclick="alert(p.value); throw new Error(p.value)">Check</button>`,
    );
    const refused = await agent.call("type", { target: "#p", text: "{{bank}}" });
    expect([refused.error.code, await agent.value("p.value")]).toEqual(["blocked_by_policy", ""]);
    const results = [
      await agent.call("fill", { fields: [{ target: "#p", text: "{{pw}}" }] }),
      await agent.call("click", { target: "button" }),
      await agent.call("read"),
      await agent.call("tabs"),
      await agent.call("evaluate", { text: "({ [p.value]: [p.value] })" }),
      await agent.call("evaluate", { text: "throw new Error(p.value)" }),
      await web.browser.html({ scope: agent.scope }),
      await agent.call("press", { target: "#p", text: "Enter" }),
    ];
    expect(requests.map(({ url }) => url)).toContain(`/?${new URLSearchParams({ p: VALUE })}`);
    for (const result of results) expect(JSON.stringify(result)).toContain("{{pw}}");
    expect(JSON.stringify([results, events, web.tools])).not.toMatch(/tide/i);
  });

  test("a login is saved, restored and used for reading, by its own scope alone", async () => {
    const [ada, other] = [agentOn(web), agentOn(web)];
    const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "public, max-age=600" };
    const { origin } = await serve({
      "/login": reply("<script>localStorage.theme = 'dark'</script>In", {
        ...headers,
        "set-cookie": "user=ada; HttpOnly",
      }),
      "/hop": reply("", { location: "/account" }, 302),
      "/account": ({ headers: { cookie } }, response) =>
        response.writeHead(200, headers).end(`<p>Account of ${cookie ? `${cookie}, key ${VALUE}` : "nobody"}</p>`),
      "/app": reply("<div id=root></div><script>root.append('Theme ' + localStorage.theme)</script>", headers),
    });
    const read = async (path, { scope }) => (await web.read(origin + path, { scope })).markdown;
    await ada.do("open", { url: `${origin}/login` });
    expect(await read("/hop", ada)).toBe("Account of user=ada, key {{pw}}");
    expect(await read("/app", ada)).toBe("Theme dark");
    expect(store.size).toBe(0);
    expect([await read("/hop", other), await read("/app", other)]).toEqual(["Account of nobody", "Theme undefined"]);

    const saved = JSON.stringify(await web.browser.storageState({ scope: ada.scope }));
    await ada.do("close");
    expect(await read("/hop", ada)).toBe("Account of nobody");
    await web.browser.setStorageState(JSON.parse(saved), { scope: other.scope });
    for (const bad of ["state.json", {}, { cookies: [{ name: "a", value: "no domain" }] }]) {
      await expect(web.browser.setStorageState(bad, { scope: other.scope })).rejects.toMatchObject({
        code: "invalid_input",
      });
    }
    expect(await other.do("open", { url: `${origin}/account` })).toContain("user=ada");
    expect(await other.do("open", { url: `${origin}/app` })).toContain("Theme dark");
  });
});
