// Runs the samples of docs/recipes.md as they are written, with a loopback server in place of example.com.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../packages/core/src/testing/browser.ts";
import { makePdf } from "../../packages/core/src/testing/pdf.ts";
import { reply, serve } from "../../packages/core/src/testing/server.ts";
import { selfSigned } from "../../packages/core/src/testing/tls.ts";
import { folder, run } from "../testing/process.ts";

const sections = readFileSync(join(folder, "../docs/recipes.md"), "utf8").split(/^## /m);
const LOOPBACK = { allowPrivate: true, allowHosts: ["127.0.0.1"] };

function samplesOf(heading, origin) {
  const section = sections.find((each) => each.startsWith(`${heading}\n`));
  const samples = section.split("```").filter((_, place) => place % 2 === 1);
  return samples.map((sample) => sample.replace(/^.*\n/, "").replaceAll("https://example.com", origin));
}

async function runProgram(sample, { flags = [], env = {} } = {}) {
  const network = JSON.stringify({ ...LOOPBACK, proxy: false });
  const withNetwork = (_, options) => `createWebTools({ ...${options || "{}"}, network: ${network} });`;
  const code = sample.replace(/createWebTools\((.*)\);/, withNetwork);
  const { status, stdout, stderr } = await run("--input-type=module-typescript", [...flags, "--eval", code], { env });
  expect(status, stderr).toBe(0);
  return stdout;
}

const SHOP = {
  "/": '<title>Shop</title><h1>Shop</h1><p>We sell rope. See <a href="/terms">terms and refunds</a>.</p>',
  "/terms": '<title>Terms</title><h1>Terms</h1><h2 id="refunds">Refunds</h2><p>The refund period is 45 days.</p>',
};

test("asks a site", async () => {
  const { origin } = await serve(SHOP);
  const printed = await runProgram(samplesOf("Ask a site", origin)[0]);
  expect(printed).toContain(`${origin}/terms`);
  expect(printed).toContain("The refund period is 45 days.");
});

test("makes chunks that cite their sections", async () => {
  const { origin } = await serve(SHOP);
  const printed = await runProgram(samplesOf("Fill a vector store", origin)[0]);
  const lines = printed.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual({
    url: `${origin}/terms#refunds`,
    text: expect.stringMatching(/Refunds\nThe refund period is 45 days\.$/),
  });
});

test.each([
  ["a token", 0],
  ["a form", 1],
])("reads behind a login with %s", async (_, place) => {
  const { origin } = await serve({
    "/login":
      '<form action="/session" method="post"><input name="user"><input name="password" type="password"><button>Go',
    "/session": async (request, response) => {
      const isRight = (await text(request)) === "user=reader&password=sesame";
      response.writeHead(303, { location: "/", "set-cookie": `signedIn=${isRight}` }).end();
    },
    "/": "<p>Welcome.</p>",
    "/handbook": ({ headers }, response) => {
      const isAllowed = headers.authorization === "Bearer t0ken" || headers.cookie === "signedIn=true";
      response.writeHead(isAllowed ? 200 : 401).end(isAllowed ? "Leave is 28 days." : "");
    },
  });
  const env = { WIKI_TOKEN: "t0ken", WIKI_USER: "reader", WIKI_PASSWORD: "sesame" };
  expect(await runProgram(samplesOf("Read behind a login", origin)[place], { env })).toContain("Leave is 28 days.");
});

test("reads with no temporary folder, and no right to write or to start a process", async () => {
  const { origin } = await serve({
    ...SHOP,
    "/report.pdf": reply(makePdf(["Sales rose by 12 percent."]), { "content-type": "application/pdf" }),
    "/app": '<div id="root"></div><script src="/app.js"></script>',
  });
  const [sample] = samplesOf("Run in a container or serverless", origin);
  const calls = ["/terms", "/report.pdf", "/app"].map(
    (path) => `console.log(await handler({ url: "${origin}${path}" }));`,
  );
  const printed = await runProgram([sample, ...calls].join("\n"), {
    flags: ["--permission", "--allow-fs-read=*", "--allow-worker"],
    env: { TMPDIR: join(scratchFolder(), "missing"), HOME: join(scratchFolder(), "missing") },
  });
  expect(printed).toContain("The refund period is 45 days.");
  expect(printed).toContain("Sales rose by 12 percent.");
  expect(printed).toContain("Error (browser_unavailable)");
});

/** A proxy that demands a password, and answers for the site under a certificate of its own. */
async function startInspectingProxy(certificate, page) {
  const inspector = createServer(certificate, reply(page, { "content-type": "text/html" }));
  await once(inspector.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void inspector.close());
  const proxy = await serve({});
  proxy.server.on("connect", ({ headers }, client) => {
    client.on("error", () => {});
    if (headers["proxy-authorization"] !== `Basic ${btoa("user:password")}`)
      return client.end("HTTP/1.1 407 No\r\n\r\n");
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const upstream = connect(inspector.address().port, "127.0.0.1").on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  return proxy;
}

/** Runs shell commands in `home`, and gives all that they print. */
function runShell(commands, home) {
  const { PATH, NODE_OPTIONS, WEBTOOLS_CHROME } = process.env;
  const options = JSON.stringify({ network: LOOPBACK });
  const env = { PATH, NODE_OPTIONS, WEBTOOLS_CHROME, HOME: home, WEBTOOLS_OPTIONS: options };
  const webtools = `webtools() { "${process.execPath}" "${join(folder, "../packages/cli/dist/bin.js")}" "$@"; }`;
  return new Promise((resolve) => {
    execFile("sh", ["-c", `${webtools}\n${commands}`], { cwd: home, env }, (_, out, errors) => resolve(out + errors));
  });
}

test("reads and renders through a proxy that inspects TLS", async () => {
  const [home, certificate] = [scratchFolder(), selfSigned()];
  writeFileSync(join(home, "company-ca.pem"), certificate.cert);
  const page = `<p>Sent by the server.</p><p>${"Enough text to need no browser. ".repeat(40)}</p>
    <script>document.querySelector("p").textContent = "Built by a script."</script>`;
  const proxy = await startInspectingProxy(certificate, page);
  // The site itself speaks no TLS, so only the proxy can answer.
  const site = await serve({});
  const [reading, trusting] = samplesOf("Work behind a corporate proxy", `https://${site.host}`);
  const proxied = reading.replace("proxy.example:3128", proxy.host);

  const untrusted = await runShell(proxied.replace(/^export NODE_EXTRA.*$/m, ""), home);
  expect(untrusted).toContain("set NODE_EXTRA_CA_CERTS");

  const printed = await runShell(proxied + trusting, home);
  expect(printed.match(/Sent by the server|Built by a script/g), printed).toEqual([
    "Sent by the server",
    "Built by a script",
  ]);
});
