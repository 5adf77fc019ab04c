import { describe, expect, test } from "vitest";
import { agentOn, sharedBrowser } from "../testing/browser.ts";
import { reply, serve } from "../testing/server.ts";
import { secretsFrom } from "./secrets.ts";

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
  const hosts = ["a.test"];
  const mask = secretsFrom({ pw: { value: VALUE, hosts }, word: { value: "pw", hosts } }).maskFor(["https://a.test/"]);
  expect(mask(mask(`Is ${written}, or Tide & "t…`))).toBe("Is {{pw}}, or {{pw}}…");
});

test("a word or a short number is masked only whole, and only on sites that may know it", () => {
  const values = { user: "annu", pin: "4821", mail: "al@post.org", key: "k9-Xq2z" };
  const entries = Object.entries(values).map(([name, value]) => [name, { value, hosts: ["login.bank.org"] }]);
  const secrets = secretsFrom(Object.fromEntries(entries));
  const maskAt = (address) => secrets.maskFor([address]);
  const others = "The annual sum of 148210, or 0.4821, or 4821.50, for hal@post.org; Hannu…";
  expect(maskAt("https://login.bank.org/")(others)).toBe(others);
  const text = "Annu: 4821. 密码4821 ?q=pin%204821 al@post.org xk9-Xq2zx";
  const masked = "{{user}}: {{pin}}. 密码{{pin}} ?q=pin%20{{pin}} {{mail}} x{{key}}x";
  expect(maskAt("https://www.bank.org/")(text)).toBe(masked);
  expect(maskAt("https://news.org/")(text)).toBe("Annu: 4821. 密码4821 ?q=pin%204821 {{mail}} x{{key}}x");

  secrets.follow("https://news.org/4821", "");
  secrets.reveal("{{pin}}", ["https://login.bank.org/"]);
  secrets.follow("https://pay.org/check", "pin=4821");
  expect(["https://news.org/", "https://pay.org/done"].map((at) => maskAt(at)("4821"))).toEqual(["4821", "{{pin}}"]);
});

test("a secret is revealed on its hosts alone", () => {
  const { reveal } = secretsFrom({ pw: { value: "s3", hosts: ["https://a.test", "*.b.test"] } });
  expect(reveal("{{pw}} {{other}}", ["https://a.test/in", "https://www.b.test/"])).toBe("s3 {{other}}");
  for (const address of [
    "http://a.test/",
    "http://www.b.test/",
    "https://www.b.test:8443/",
    "https://sub.a.test/",
    "https://a.test.evil.test/",
    "about:blank",
    "",
  ]) {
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
