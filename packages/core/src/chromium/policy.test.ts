import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { agentOn, scratchFolder } from "../testing/browser.ts";
import { reply, serve } from "../testing/server.ts";
import { selfSigned } from "../testing/tls.ts";
import { CALL_TIMEOUT_MS, testTools } from "../testing/toolkit.ts";
import { everyKindOfRequest, KINDS } from "./testing/requests.ts";

const browserTools = (network, browser = {}) => testTools({ tools: ["browser", "web_fetch"], browser, network });

test("no kind of request reaches a refused server, though each reaches an allowed one", async () => {
  const [allowed, refused] = [await serve({}), await serve({})];
  const site = await serve(everyKindOfRequest);
  let connections = 0;
  refused.server.on("connection", () => connections++);
  const udp = createSocket("udp4").on("message", () => connections++);
  await once(udp.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => udp.close());
  const agent = agentOn(browserTools({ allowPrivate: [site.host, allowed.host] }));

  await agent.do("open", { url: `${site.origin}/?to=${refused.host}&udp=${udp.address().port}` });
  await expect.poll(() => site.requests.map(({ url }) => url), { timeout: CALL_TIMEOUT_MS }).toContain("/all-tried");
  await agent.do("tabs", { url: `${site.origin}/?to=${allowed.host}` });
  await expect
    .poll(() => KINDS.filter((kind) => !allowed.requests.some(({ url }) => url.startsWith(`/${kind}`))), {
      timeout: CALL_TIMEOUT_MS,
    })
    .toEqual([]);
  expect(connections).toBe(0);
});

test("a refused navigation says so, whether by address, redirect, link, name or scheme", async () => {
  const refused = await serve({});
  const file = join(scratchFolder(), "private.html");
  writeFileSync(file, "<p>Private words</p>");
  const fileUrl = pathToFileURL(file).href;
  const site = await serve({
    "/": `<a href="${refused.origin}">Out</a><a href="${fileUrl}">File</a><iframe src="${fileUrl}"></iframe>`,
    "/hop": reply("", { location: refused.origin }, 302),
    "/to-file": reply("", { location: fileUrl }, 302),
    "/script": `<script>location = "${refused.origin}"</script>`,
  });
  const network = {
    allowPrivate: [site.host],
    allowHosts: ["127.0.0.1", "inside.test"],
    resolve: async () => ["127.0.0.1"],
  };
  const web = browserTools(network, { evaluate: true });
  const agent = agentOn(web);
  await agent.call("evaluate", { text: `location = "${fileUrl}"` });
  expect(await agent.do("snapshot")).not.toContain("Private words");
  const named = `inside.test:${refused.port}`;
  for (const url of [
    refused.origin,
    `${site.origin}/hop`,
    `${site.origin}/to-file`,
    `http://${named}`,
    `https://${named}`,
    fileUrl,
    `view-source:${site.origin}`,
    "chrome://version",
  ]) {
    expect((await agent.call("open", { url })).error?.code, url).toBe("blocked_by_policy");
  }
  expect(await agent.do("open", { url: site.origin })).not.toContain("Private words");
  expect(await agent.do("click", { target: agent.ref('"File"') })).not.toContain("Private words");
  await agent.do("open", { url: site.origin });
  expect((await agent.call("click", { target: agent.ref('"Out"') })).error.code).toBe("blocked_by_policy");
  await expect(web.read(`${site.origin}/script`)).rejects.toMatchObject({ code: "blocked_by_policy" });
  expect(refused.requests).toEqual([]);
});

async function serveSecurely(handler) {
  const server = createServer(selfSigned(), handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

test("configured headers reach their host only, over HTTP and HTTPS and across redirects", async () => {
  const received = [];
  const hosts = {};
  const handler = (request, response) => {
    const [, name, next] = request.url.split("/");
    if (name in hosts) received.push(`${name} ${request.headers["x-key"]}`);
    response
      .writeHead(next ? 302 : 200, next ? { location: `${hosts[next]}${request.url.slice(name.length + 1)}` } : {})
      .end("Page");
  };
  hosts.secure = `https://${await serveSecurely(handler)}`;
  hosts.stranger = `https://${await serveSecurely(handler)}`;
  hosts.plain = (await serve(handler)).origin;
  const headers = { [new URL(hosts.secure).host]: { "X-Key": "one" }, [new URL(hosts.plain).host]: { "X-Key": "two" } };
  const agent = agentOn(browserTools({ headers }, { args: ["--ignore-certificate-errors"] }));
  await agent.do("open", { url: `${hosts.secure}/secure/stranger/plain/stranger/secure` });
  expect(received).toEqual(["secure one", "stranger undefined", "plain two", "stranger undefined", "secure one"]);
});

test("traffic goes on through the user's proxy, and a bad certificate is named", async () => {
  const secure = await serveSecurely(reply("Page"));
  const upstream = await serve(
    reply(`<form method="post"><button>Via proxy</button></form>`, { "content-type": "text/html" }),
  );
  const tunnels = [];
  upstream.server.on("connect", (request, client) => {
    tunnels.push(request.url);
    const site = connect(Number(secure.split(":")[1]), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client
      .on("error", () => {})
      .pipe(site.on("error", () => {}))
      .pipe(client);
  });
  const site = await serve({});
  const agent = agentOn(browserTools({ proxy: `http://user:secret@${upstream.host}` }));
  await agent.do("open", { url: site.origin });
  await agent.do("click", { target: agent.ref('"Via proxy"') });
  const post = upstream.requests.find(({ method }) => method === "POST");
  expect([post.url, post.headers["proxy-authorization"]]).toEqual([`${site.origin}/`, `Basic ${btoa("user:secret")}`]);
  expect((await agent.call("open", { url: `https://${secure}` })).text).toMatch(/cannot be trusted.*certificate store/);
  expect(new Set(tunnels)).toEqual(new Set([secure]));
  expect(site.requests).toEqual([]);
});
