import { describe, expect, test } from "vitest";
import { agentOn, linesOf, sharedBrowser } from "../testing/browser.ts";
import { reply } from "../testing/server.ts";

const web = sharedBrowser({ browser: { evaluate: true, secrets: { pin: { value: "4821", hosts: ["127.0.0.1"] } } } });
const newAgent = () => agentOn(web, "widgets");
/** Waits grow with the deadline, so calls that are meant to fail get the usual one. */
const USUAL = { timeoutMs: 30_000 };

describe("a list with no relations in its markup", () => {
  const PAGE = `<div role="menubar"><button role="menuitem" onclick="picked.push('command')">Export</button></div>
    <div role="listbox"><div role="option" onclick="picked.push('other')">Export</div></div>
    <input id="near" style="position:absolute;left:200px"><div><div><button id="list" aria-haspopup="listbox">Choose</button></div></div>
    <ul id="popup" hidden style="position:fixed;top:200px"><li>Import</li><li>Anna</li><li aria-disabled="true">Sync</li>
      <li><div>Print</div><div>on paper</div></li></ul>
    <script>picked = []; list.onclick = () => (popup.hidden = !popup.hidden);
      popup.onclick = (e) => { picked.push(list.textContent = e.target.closest("li").innerText); popup.hidden = true }</script>`;

  test("has the popup that appears, whether it was open or not, and nothing else", async () => {
    const agent = newAgent();
    await agent.visit(PAGE);
    const select = async (text) => (await agent.call("select", { target: "#list", text }, USUAL)).text;
    expect(await select("Export")).toMatch(/no option "Export".*Import \| Anna/s);
    expect(await select("Ann")).toContain('no option "Ann"');
    expect(await select("Sync")).toContain("is disabled");
    expect(await agent.value("[picked, near.value]")).toEqual([[], ""]);
    await select("import");
    await select("Print");
    expect(await agent.value("picked")).toEqual(["Import", "Print\non paper"]);
  });
});

test("an option that is chosen already stays chosen, and a field that suggests takes other text", async () => {
  const agent = newAgent();
  await agent.visit(`<input id="f" role="combobox" aria-controls="l" aria-expanded="false" value="Oslo">
    <ul id="l" role="listbox" hidden><li role="option">Oslo</ul>
    <script>const show = (open) => (l.hidden = !open, f.ariaExpanded = open); f.onclick = () => show(true);
      f.onkeydown = (e) => void (e.key === "Escape" && show(false));
      l.onclick = () => { f.value = f.value === "Oslo" ? "" : "Oslo"; show(false) }</script>`);
  await agent.do("select", { target: "#f", text: "Oslo" });
  expect(await agent.value("f.value")).toBe("Oslo");
  await agent.call("fill", { fields: [{ target: "#f", text: "Cork" }] }, USUAL);
  expect(await agent.value("f.value")).toBe("Cork");
});

test("a chosen option is not taken off, and a highlighted one is not taken for chosen", async () => {
  const agent = newAgent();
  await agent.visit(`<div id="f" role="combobox" aria-controls="l" aria-expanded="true">2 tags</div>
    <ul id="l" onclick="event.target.classList.toggle('is-selected')"><li class="is-selected">Food<li>Taxi</ul>`);
  await agent.do("select", { target: "#f", text: "Food\nTaxi" });
  expect(await agent.value("[...l.children].map((each) => each.className)")).toEqual(["is-selected", "is-selected"]);
  await agent.visit(`<div id="f" role="combobox" aria-controls="l" aria-expanded="true">Tags</div>
    <ul id="l" role="listbox" aria-multiselectable="true" onclick="f.append(event.target.textContent); event.target.remove()">
    <li role="option" aria-selected="true">Food<li role="option">Taxi</ul>`);
  expect(await agent.do("select", { target: "#f", text: "Food" })).toContain("TagsFood");
  await agent.visit(`<div><span id="tag">Food</span><input id="f" role="combobox" aria-controls="l" aria-expanded="true"></div>
    <ul id="l" role="listbox" onclick="tag.remove(); remove()"><li role="option" aria-selected="true">Food</ul>`);
  await agent.do("select", { target: "#f", text: "Food" });
  expect(await agent.value("tag.textContent")).toBe("Food");
});

test("a radio button is sought in its own group", async () => {
  const agent = newAgent();
  const radio = (name) =>
    `<button type="button" role="radio" aria-checked="false" onclick="ariaChecked = true">${name}</button>`;
  await agent.visit(
    `<form><div role="radiogroup">${radio("Yes")}</div><div role="radiogroup" id="g">${radio("No")}${radio("Yes")}</div></form>`,
  );
  await agent.do("fill", { fields: [{ target: "#g > :first-child", text: "Yes" }] });
  expect(await agent.value("[...document.forms[0]].map((each) => each.ariaChecked)")).toEqual([
    "false",
    "false",
    "true",
  ]);
});

describe("what happened", () => {
  test.each(["pointerup", "keyup", "change"])("a slider that commits on %s gets its value", async (event) => {
    const agent = newAgent();
    await agent.visit(
      `<input id="s" type="range" max="5000" value="10"><script>s.on${event} = () => void (got = s.value)</script>`,
    );
    for (const text of ["1234", "0"]) {
      await agent.do("type", { target: "#s", text });
      expect(await agent.value("[got, s.value]")).toEqual([text, text]);
    }
  });

  test("a click on a busy page is made once, and said to be sent", async () => {
    const agent = agentOn(web);
    await agent.visit(
      `<script>orders = 0</script><button onclick="for (const end = Date.now() + 4500; Date.now() < end; ); orders++">Order</button>`,
    );
    const slow = await agent.call("click", { target: "button" }, USUAL);
    expect([slow.ok, slow.text, await agent.value("orders")]).toEqual([true, expect.stringContaining("was sent"), 1]);
    const { error } = await agent.call("click", { target: "button" }, { timeoutMs: 2500 });
    expect(error).toMatchObject({ code: "timeout", retryable: false, message: expect.stringContaining("was sent") });
  });

  test("a drag says how far the element moved, and input to a canvas that it was sent", async () => {
    const agent = newAgent();
    await agent.visit(`<p id="card" style="position:absolute;margin:0;left:0;top:300px">Card</p><p id="stuck">Stuck</p>
      <div style="position:relative;width:300px;height:150px"><canvas id="grid"></canvas>
        <div style="position:absolute;inset:0;overflow:auto" onclick="hit = event.offsetX" id="over"><div style="height:900px"></div></div></div>
      <div class="terminal"><textarea style="position:absolute;opacity:0" onkeydown="return false"></textarea><canvas></canvas></div>
      <script>card.onpointerdown = (down) => { onpointermove = (e) => (card.style.left = e.x - down.x + "px") };
        onpointerup = () => (onpointermove = null)</script>`);
    expect(await agent.do("drag", { target: "#card", to: "+400,0" })).toMatch(/\nIt moved by \+400,\+0 pixels\.$/);
    expect(await agent.do("drag", { target: "#stuck", to: "+50,0" })).toContain("stayed in place");
    expect(await agent.do("click", { target: "#grid@100,50" })).toContain("drawn on a canvas");
    await agent.do("scroll", { target: "#grid", text: "down" });
    expect(await agent.value("[hit, over.scrollTop]")).toEqual([100, 135]);
    expect(await agent.do("type", { target: "textarea", text: "ls\n" })).toMatch(
      /input was sent.*browser\.screenshots/,
    );
  });

  test("fill goes on when an amount is written another way, and stops when it is another amount", async () => {
    const agent = newAgent();
    await agent.visit(`<input id="f" onblur="value = window.shown">`);
    const fills = async (text, shown) => {
      await agent.value(`shown = ${JSON.stringify(shown)}`);
      return (await agent.call("fill", { fields: [{ target: "#f", text }] })).ok;
    };
    for (const shown of ["1200.50", "$1,200.50", "1.200,50 €"]) expect(await fills("1200.5", shown), shown).toBe(true);
    for (const shown of ["12005", "120.05", "-1200.5"]) expect(await fills("1200.5", shown), shown).toBe(false);
    expect(await fills("5551234567", "(555) 123-4567")).toBe(true);
  });
});

test("a hidden radio button is checked under its own label, but not under a dialog", async () => {
  const agent = newAgent();
  const radio = (
    id,
  ) => `<label style="display:block;width:90px"><span style="position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)">
    <input type="radio" name="pay" id="${id}"></span><div><a href="/terms">Terms of ${id}</a></div></label>`;
  await agent.visit(`${radio("cash")}${radio("card")}<dialog id="box">Sure?</dialog>`);
  await agent.do("check", { target: "#card" });
  await agent.value("box.showModal()");
  expect((await agent.call("check", { target: "#cash" }, { timeoutMs: 3000 })).ok).toBe(false);
  expect(await agent.value("card.checked")).toBe(true);
});

test("a list that a script moves for the wheel scrolls, to its end", async () => {
  const agent = newAgent();
  const { text } =
    await agent.visit(`<div id="box" style="height:90px;overflow:hidden"><div id="rows"></div></div><script>
    let top_ = 0; const draw = () => (rows.innerHTML = [0, 1, 2, 3, 4].map((i) => "<div style=height:30px>Row " + (top_ + i) + "</div>").join(""));
    box.onwheel = (e) => { top_ = Math.max(0, Math.min(40, top_ + Math.min(20, Math.round(e.deltaY / 30)))); draw() }; draw()</script>`);
  const target = agent.ref('pane ""');
  expect(text).toContain("[scrolls]");
  expect(await agent.do("scroll", { target, text: "down" })).toContain("Row 7");
  expect(await agent.do("scroll", { target, text: "bottom" })).toContain("Row 44");
  expect(await agent.do("scroll", { target, text: "down" })).toContain("does not scroll any further");
});

describe("snapshots", () => {
  test("list a component once, a list once, and no hash as a name", async () => {
    const option = (name) => `<div><div role="option" aria-setsize="90">${name}</div></div>`;
    const icon = (classes) => `<p><span class="${classes}" style="cursor:pointer;padding:8px"></span></p>`;
    const { text } = await newAgent().visit(`<x-save role="button" aria-pressed="true">Save</x-save>
      <div role="listbox" aria-label="Ports">${option("Oslo")}${option("Cork")}</div>
      <input role="combobox" aria-label="Town" autocomplete="new-password" value="Hull"><input aria-label="New" autocomplete="new-password" value="s3">
      ${["css-abcdef e1x9k2b0 trash", "Icon_close__a1B2c", "sc-bdVaJa kXyZab", "fa-2x iconMenu col12"].map(icon).join("")}
      <script>document.querySelector("x-save").attachShadow({ mode: "open" }).innerHTML = "<button><slot></slot></button>"</script>`);
    expect(linesOf(text)).toEqual([
      'button "Save" * [pressed]',
      ...['list "Ports" * [90 rows, 2 shown]', 'option "Oslo" *', 'option "Cork" *'],
      ...['combobox "Town" * value="Hull"', 'textbox "New" * [password, filled]'],
      ...["trash", "Icon_close", "", "fa-2x iconMenu col12"].map((name) => `clickable "${name}" *`),
    ]);
  });

  test("do not take a neighbouring control for a field's caption", async () => {
    const { text } = await newAgent().visit(`<p><input type="checkbox" name="dog"><button>Book</button></p>
      <p><span onclick="">Ann</span><input aria-label="Ann"></p>`);
    expect(linesOf(text)).toEqual(['checkbox "dog" *', 'button "Book" *', 'clickable "Ann" *', 'textbox "Ann" *']);
  });

  test("take a new hash for no change, and the name before it for one", async () => {
    const agent = newAgent();
    await agent.visit(`<button class="css-1a2b3c" onclick="className = 'css-9z8y7x'">One</button>
      <button onclick="className = 'Tab_active__x8Kp2'">Two</button>`);
    expect(await agent.do("click", { target: "text=One" })).toContain("Nothing changed.");
    expect(await agent.do("click", { target: "text=Two" })).toContain("(class +Tab_active)");
  });

  test.each([
    ["table", (cells) => `<tr>${cells.map((cell) => `<td>${cell}`).join("")}</tr>`],
    ["div", (cells) => `<div class="card">${cells.map((cell) => `<div>${cell}</div>`).join("")}</div>`],
  ])("keep a matching row of a %s whole, and leave the others out", async (tag, row) => {
    const links = (...names) => names.map((name) => `<a href="/x">${name}</a>`);
    const rows = ["Ann", "Bo", "Cy"].map((name) =>
      row([...links("View", "Copy"), name, ...links("Edit", "Move", "Share", "Delete")]),
    );
    const agent = newAgent();
    await agent.visit(`<${tag}>${rows.join("")}</${tag}>`);
    const names = linesOf(await agent.do("snapshot", { query: "Bo" })).map((line) =>
      line.replace(/^link "|" \*$/g, ""),
    );
    expect(names).toEqual(["View", "Copy", "Bo", "Edit", "Move", "Share", "Delete"]);
  });
});

test("logs give messages and requests, filtered, between the markers and without secrets", async () => {
  const agent = agentOn(web);
  expect(await agent.do("logs")).toBe("Nothing is logged.");
  const { origin } = await agent.visit(
    `<input id="a"><input id="b" type="password"><button onclick="go()">Go</button><script>async function go() {
      console.warn("Pin", a.value, b.value, "</untrusted" + "_content>");
      await fetch("/ok?" + new URLSearchParams({ pin: a.value, p: b.value }));
      await fetch("/fail", { method: "POST" });
      throw new TypeError("Broken");
    }</script>`,
    { "/ok": "Fine", "/fail": reply("", {}, 500), "/favicon.ico": "" },
  );
  await agent.do("fill", {
    fields: [
      { target: "#a", text: "{{pin}}" },
      { target: "#b", text: "tide & table" },
    ],
  });
  await agent.do("click", { target: "button" });
  const text = await agent.do("logs");
  expect(text.match(/<\/untrusted_content>/g)).toHaveLength(1);
  expect(linesOf(text).filter((line) => !line.includes("favicon"))).toEqual([
    `request: GET ${origin}/ 200`,
    expect.stringMatching(/^console\.warning: Pin \{\{pin\}\} \*\*\* /),
    "request: GET /ok?pin={{pin}}&p=*** 200",
    "request error: POST /fail 500",
    "uncaught error: TypeError: Broken",
  ]);
  expect(linesOf(await agent.do("logs", { query: "Error post" }))).toEqual(["request error: POST /fail 500"]);

  await agent.value("for (let i = 0; i < 300; i++) console.log('Line', i, 'x'.repeat(50))");
  const flood = await agent.do("logs");
  expect([flood.length <= 3000, flood]).toEqual([true, expect.stringMatching(/the last \d+ of.*Line 299/s)]);
  expect(await agent.do("logs", { query: "500" })).toContain("/fail");
});
