import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { agentOn, sharedBrowser } from "../testing/browser.ts";
import { reply } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

const folder = mkdtempSync(join(tmpdir(), "wt-"));
afterAll(() => rmSync(folder, { recursive: true }));
const [uploadDir, downloadDir, secret] = ["in", "out", "secret.txt"].map((name) => join(folder, name));
mkdirSync(uploadDir);
writeFileSync(join(uploadDir, "note.txt"), "A note");
writeFileSync(secret, "Secret");
symlinkSync(secret, join(uploadDir, "link.txt"));
const web = sharedBrowser({ browser: { uploadDir, downloadDir, maxDownloadBytes: 1000, cookies: true, cdp: true } });
const attachment = (name, body) => reply(body, { "content-disposition": `attachment; filename="${name}"` });

test("uploads come from their folder only", async () => {
  const agent = agentOn(web);
  await agent.visit(`<input id="f" type="file" hidden onchange="files[0].text().then((t) => out.textContent = t)">
    <button onclick="f.click()">Attach</button><p id="out"></p>`);
  const target = agent.ref('"Attach"');
  for (const text of ["../secret.txt", secret, "link.txt", "../missing.txt"]) {
    expect((await agent.call("upload", { target, text })).error.code, text).toBe("blocked_by_policy");
  }
  expect(await agent.do("click", { target })).toContain("Use the upload action");
  await agent.do("upload", { target, text: "note.txt" });
  await agent.do("wait", { text: "A note" });
});

test("downloads stay in their folder, overwrite nothing and are capped", async () => {
  const agent = agentOn(web);
  const { origin } = await agent.visit(`<a href="/file">Get</a>`, {
    "/file": attachment("../../fares.csv", "a,b"),
    "/endless": (_request, response) => {
      response.writeHead(200, { "content-disposition": "attachment" });
      const timer = setInterval(() => response.write("x".repeat(5000)), 20);
      response.once("close", () => clearInterval(timer));
    },
  });
  expect(await agent.do("click", { target: agent.ref('"Get"') })).toContain(
    `[Note: Downloaded a file.]\n<untrusted_content>\n${join(downloadDir, "fares.csv")}\n`,
  );
  await agent.do("download", { url: `${origin}/file` });
  expect((await agent.call("download", { url: `${origin}/endless` })).text).toContain("browser.maxDownloadBytes");
  expect(readdirSync(downloadDir).sort()).toEqual(["fares-2.csv", "fares.csv"]);
  expect(readFileSync(join(downloadDir, "fares.csv"), "utf8")).toBe("a,b");
});

test("applications get text, HTML, cookies and tabs with their own ids", async () => {
  const agent = agentOn(web);
  const { origin } = await agent.visit("<!doctype html><p>One <b>two</b></p><p hidden>Three</p>");
  const { browser } = web;
  const { scope } = agent;
  expect(await browser.text("p", { scope })).toBe("One two");
  expect(await browser.html({ scope, target: "p" })).toBe("One <b>two</b>");
  expect(await browser.html({ scope })).toMatch(/^<!DOCTYPE html><html>/);
  await browser.setCookies([{ name: "a", value: "1", url: origin }], { scope });
  expect(await browser.cookies({ scope })).toMatchObject([{ name: "a", value: "1" }]);
  await browser.newTab({ scope, id: "notes" });
  await expect(browser.newTab({ scope, id: "notes" })).rejects.toMatchObject({ code: "invalid_input" });
  expect(await browser.closeTab({ scope })).toMatchObject([{ id: "main", active: true }]);
});

test("DevTools commands stay within the page", async () => {
  const agent = agentOn(web);
  const { origin } = await agent.visit("<title>Inside</title>");
  const send = (method, params) => web.browser.cdp(method, params, { scope: agent.scope });
  expect(await send("Runtime.evaluate", { expression: "document.title" })).toMatchObject({
    result: { value: "Inside" },
  });
  for (const [method, params] of [
    ["Page.navigate", { url: pathToFileURL(secret).href }],
    ["DOM.setFileInputFiles", { files: [secret] }],
    ["Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder }],
    ["Target.createTarget", { url: origin }],
    ["Network.loadNetworkResource", { url: origin }],
  ]) {
    await expect(send(method, params), method).rejects.toMatchObject({ code: "blocked_by_policy" });
  }
});

test("what the developer has not allowed is refused, by the option's name", async () => {
  const { browser } = testTools({ browser: {} });
  const attempts = {
    screenshots: () => browser.screenshot(),
    evaluate: () => browser.evaluate("1"),
    cookies: () => browser.cookies(),
    cdp: () => browser.cdp("Browser.getVersion"),
    uploadDir: () => browser.upload("e1", ["a"]),
    downloadDir: () => browser.download({ target: "e1" }),
  };
  for (const [option, attempt] of Object.entries(attempts))
    await expect(attempt()).rejects.toThrow(`browser.${option}`);
  await expect(testTools().browser.snapshot()).rejects.toMatchObject({ code: "browser_unavailable" });
});
