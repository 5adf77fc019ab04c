import { describe, expect, test } from "vitest";
import { agentOn, linesOf, sharedBrowser } from "../testing/browser.ts";
import { makePdf } from "../testing/pdf.ts";

const web = sharedBrowser();
const newAgent = () => agentOn(web, "explanations");

/** Waits grow with the deadline, so calls that are meant to fail get the usual one. */
const USUAL = { timeoutMs: 30_000 };

describe("a click that does nothing", () => {
  test("says what covers the element, and does not repeat the page", async () => {
    const agent = newAgent();
    await agent.visitFixture("covered-by-what");
    const { text } = await agent.call("click", { target: agent.ref('"Save"') }, USUAL);
    expect(text).toMatch(/^Error .* covered by a <div>.*\n<untrusted_content>\nSuggestions\n<\/untrusted_content>$/);
  });

  test("says what was thrown and what failed, between the markers", async () => {
    const agent = newAgent();
    await agent.visitFixture("script-error");
    const text = await agent.do("click", { target: agent.ref('"Checkout"') });
    expect(linesOf(text)).toEqual(["ReferenceError: submitOrder is not defined; GET /fail: HTTP 404"]);
    expect(await agent.do("hover", { target: agent.ref('"Checkout"') })).not.toContain("Note");
  });

  test("says which field keeps a form from being sent, though it was marked before", async () => {
    const agent = newAgent();
    await agent.visit(`<form><label>Name <input required></label><button>Send</button></form>`);
    await agent.do("click", { target: "button" });
    expect(await agent.do("click", { target: "button" })).toMatch(/form was not sent\. Name: Please fill/);
  });

  test("says that its part of the page is inert", async () => {
    const agent = newAgent();
    await agent.visit("<div inert><button>Behind</button></div><p>Wait");
    expect((await agent.call("click", { target: "button" }, USUAL)).text).toContain("takes no input now");
  });
});

describe("text that comes and goes during a call", () => {
  const flashing = (attributes, then = "") => `<button>Save</button><p id="out"></p><script>
    document.querySelector("button").onclick = () => {
      document.body.insertAdjacentHTML("beforeend", '<div id="flash" ${attributes}>No room left</div>');
      setTimeout(() => { flash.remove(); ${then} }, 200);
    }</script>`;
  const changing = 'out.textContent = "Draft"';

  test.each([
    ["is shown if nothing else has changed", flashing(""), ["(shown for a moment: No room left)"]],
    [
      "is shown if it is a message",
      flashing('role="alert"', changing),
      ["Draft", "(shown for a moment: No room left)"],
    ],
    ["is otherwise left out", flashing("", changing), ["Draft"]],
    ["is left out if it was hidden", flashing('role="alert" hidden', changing), ["Draft"]],
  ])("%s", async (_name, html, lines) => {
    const agent = newAgent();
    await agent.visit(html);
    expect(linesOf(await agent.do("click", { target: "button" }))).toEqual(lines);
  });
});

test("a list names a disabled option, and a field's suggestions can be seen and chosen", async () => {
  const agent = newAgent();
  const { text } = await agent.visit(`<select><option>Oslo<option disabled>Cork</select>
    <input list="ports"><datalist id="ports"><option>Bergen<option>Hull</datalist>`);
  expect(text).toContain("suggestions: Bergen | Hull");
  expect((await agent.call("select", { target: "select", text: "Cork" })).text).toContain('"Cork" is disabled');
  expect(await agent.do("select", { target: "input", text: "Hull" })).toContain('value="Hull"');
});

test("leaving a page that warns of unsaved changes is reported", async () => {
  const agent = newAgent();
  await agent.visit(`<a href="/next">Leave</a><script>onbeforeunload = (event) => event.preventDefault()</script>`, {
    "/next": "<p>Next",
  });
  expect(await agent.do("click", { target: "a" })).toContain("changes may not be saved");
});

test("a PDF that the tab shows after a login is read with that login, and by no other scope", async () => {
  const agent = agentOn(web);
  const { origin } = await agent.visit(`<script>document.cookie = "user=ada"</script>Signed in`, {
    "/pay.pdf": ({ headers }, response) =>
      headers.cookie === "user=ada"
        ? response.writeHead(200, { "content-type": "application/pdf" }).end(makePdf(["Ada is paid 12 crowns."]))
        : response.writeHead(403).end(),
  });
  expect(await agent.do("read", { url: `${origin}/pay.pdf` })).toContain("12 crowns");
  expect((await web.call("web_fetch", { url: `${origin}/pay.pdf` }, { scope: "other" })).ok).toBe(false);
});
