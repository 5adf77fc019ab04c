import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { agentOn, linesOf, sharedBrowser } from "../testing/browser.ts";

const web = sharedBrowser({ browser: { evaluate: true } });
const newAgent = () => agentOn(web, "forms");

describe("typing", () => {
  test("code boxes get a key each, also when they advance late and are full", async () => {
    const agent = newAgent();
    await agent.visitFixture("code-boxes");
    expect(await agent.do("type", { target: agent.ref('"Digit 1"'), text: "1234" })).toMatch(
      /^(?!.*Note).*code:1234\./s,
    );
    await agent.visit(`<div id="row">${'<input maxlength="1" value="0">'.repeat(3)}</div>
      <script>row.onkeyup = (e) => requestAnimationFrame(() => e.target.nextElementSibling?.focus())</script>`);
    await agent.do("type", { target: "#row", text: "789" });
    expect(await agent.value("[...row.children].map((box) => box.value)")).toEqual(["7", "8", "9"]);
  });

  test("listeners get every key, and without a target the text goes in at the caret", async () => {
    const agent = newAgent();
    await agent.visit(`<input id="a" value="old"><textarea id="b"></textarea><button>Delete</button>
      <script>keys = ""; for (const field of [a, b]) field.onkeydown = (e) => void (keys += e.key)</script>`);
    expect((await agent.call("type", { text: "lost" })).text).toContain("No field has the focus");
    expect((await agent.call("type", { target: "button", text: "a b" })).text).toContain("takes no text");
    expect((await agent.call("type", { target: "body", text: "a b" })).text).toContain("takes no text");
    await agent.do("type", { target: "#b", text: "a\nb" });
    await agent.do("type", { target: "#a", text: "Zoë 1" });
    await agent.do("type", { target: "", text: "23" });
    await agent.do("select_text", { target: "#a", text: "Zoë" });
    await agent.do("type", { text: "Al" });
    expect(await agent.value("[keys, a.value, b.value]")).toEqual(["abZoë 123Al", "Al 123", "a\nb"]);
    await agent.do("type", { target: "#a", text: "" });
    expect(await agent.value("a.value")).toBe("");
  });

  test("a value that differs is reported, and is not sent", async () => {
    const agent = newAgent();
    const { requests } =
      await agent.visit(`<form action="/sent"><input id="short" maxlength="5"><button>Go</button></form>
      <input id="loud" oninput="value = value.toUpperCase()"><input id="late" oninput="setTimeout(() => value = 'no', 300)">
      <textarea id="closing" onkeydown="if (event.key === '(') setRangeText(')')"></textarea>
      <input id="stuck" type="checkbox" onclick="return false">`);
    expect(await agent.do("type", { target: "#short", text: "abcdefg" })).toMatch(/differs.*\n.*\n"abcde"/);
    const refused = await agent.call("type", { target: "#short", text: "abcdefg", submit: true });
    expect([refused.error.code, requests.some(({ url }) => url.startsWith("/sent"))]).toEqual(["action_failed", false]);
    expect(await agent.do("type", { target: "#loud", text: "ab" })).toContain("reformatted");
    expect(await agent.do("type", { target: "#late", text: "y" })).toContain("differs");
    expect(await agent.do("type", { target: "#closing", text: "f(x)" })).toContain('value="f(x)"');
    expect(await agent.do("check", { target: "#stuck" })).toContain("left it unchecked");
  });

  test("a date is taken as people write it, or its format is named and the old one kept", async () => {
    const agent = newAgent();
    await agent.visitFixture("date-format");
    const target = agent.ref('"Due"');
    expect((await agent.call("type", { target, text: "03/05/2027" })).text).toContain("YYYY-MM-DD");
    expect(await agent.do("snapshot")).toContain('value="2027-01-01"');
    expect(await agent.do("type", { target, text: "5 March 2027" })).toContain('value="2027-03-05"');
  });

  test("editors with a hidden or emptied input have their text replaced", async () => {
    const agent = newAgent();
    const { text } = await agent.visitFixture("editor-hidden-input");
    expect(linesOf(text)).toEqual(['textbox "field" * value="old text"']);
    await agent.do("click", { target: "#editor" });
    expect(await agent.do("type", { target: "#editor", text: "new" })).toContain("document:new.");
    await agent.visitFixture("editor-not-replaced");
    expect(await agent.do("type", { target: agent.ref('"Editor content"'), text: "new" })).toContain("document:new.");
  });
});

test("terminals that are no fields, or do not say what they are, get the keys alone", async () => {
  const agent = newAgent();
  await agent.visit(`<div id="a" tabindex="0" aria-label="Game" style="height:40px"></div>
    <div style="height:40px"><textarea id="b" aria-label="Shell" style="position:absolute;opacity:0"></textarea><span id="out">$</span></div>
    <script>keys = ""; a.onkeydown = b.onkeydown = (e) => { keys += e.key; return false }</script>`);
  await agent.do("type", { target: agent.ref('focusable "Game"'), text: "go" });
  await agent.do("type", { target: agent.ref('textbox "Shell"'), text: "ls\n" });
  expect(await agent.value("keys")).toBe("golsEnter");
});

describe("real widgets", () => {
  const OLD = JSON.stringify("first\n  second\n\nthird");
  const CODE = 'function f(a) {\n    if (a) {\n        return ["é", (1)];\n    }\n\n}';
  async function bundle(contents) {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      bundle: true,
      write: false,
    });
    return `<script>${outputFiles[0].text}</script>`;
  }
  const EDITORS = {
    Monaco: () => `<div id="box" style="height:300px"></div><script src="/npm/monaco-editor/min/vs/loader.js"></script>
      <script>require.config({ paths: { vs: "/npm/monaco-editor/min/vs" } });
      require(["vs/editor/editor.main"], () => {
        const editor = monaco.editor.create(box, { value: ${OLD}, language: "java", minimap: { enabled: false } });
        window.held = () => editor.getValue();
      })</script>`,
    "CodeMirror 5":
      () => `<link rel="stylesheet" href="/npm/codemirror5/lib/codemirror.css"><textarea id="box"></textarea>
      ${["lib/codemirror", "mode/javascript/javascript", "addon/edit/closebrackets"].map((name) => `<script src="/npm/codemirror5/${name}.js"></script>`).join("")}
      <script>box.value = ${OLD};
      const editor = CodeMirror.fromTextArea(box, { lineNumbers: true, autoCloseBrackets: true });
      held = () => editor.getValue()</script>`,
    "CodeMirror 6": async () =>
      `<body>${await bundle(`import { EditorView, basicSetup } from "codemirror";
      const view = new EditorView({ doc: ${OLD}, extensions: [basicSetup], parent: document.body });
      window.held = () => view.state.doc.toString();`)}`,
    Quill: () => `<link rel="stylesheet" href="/npm/quill/dist/quill.core.css"><div id="box"></div>
      <script src="/npm/quill/dist/quill.js"></script>
      <script>const quill = new Quill(box); quill.setText(${OLD}); held = () => quill.getText().slice(0, -1)</script>`,
  };

  test.each(Object.keys(EDITORS))("%s shows its lines, and holds exactly what is typed", async (name) => {
    const agent = newAgent();
    await agent.visitWithPackages(await EDITORS[name]());
    await agent.do("wait", { text: "second" });
    const text = await agent.do("snapshot");
    expect(text.match(/^textbox .*/gm)).toEqual([expect.stringContaining(` value=${OLD}`)]);
    const [target] = /(?<=^textbox .*ref=)e\d+/m.exec(text);
    for (const typed of [Array(40).fill(CODE).join("\n"), CODE, ""]) {
      expect(await agent.do("type", { target, text: typed })).not.toContain("[Note");
      expect(await agent.value("held()")).toBe(typed);
    }
  });

  test("a terminal gets the keys and nothing else", async () => {
    const agent = newAgent();
    await agent.visitWithPackages(`<link rel="stylesheet" href="/npm/@xterm/xterm/css/xterm.css"><div id="box"></div>
      <script src="/npm/@xterm/xterm/lib/xterm.js"></script><script>const terminal = new Terminal(); terminal.open(box);
      got = ""; terminal.onData((data) => { got += data; terminal.write(data) }); terminal.write("$ ")</script>`);
    const text = await agent.do("type", { target: agent.ref('"Terminal input"'), text: "ls -L é", submit: true });
    expect([text, await agent.value("got")]).toEqual([expect.stringContaining("$ ls -L é"), "ls -L é\r"]);
  });

  test("a list widget is shown once, under its label, and chosen from", async () => {
    const agent = newAgent();
    const { text } =
      await agent.visitWithPackages(`<link rel="stylesheet" href="/npm/tom-select/dist/css/tom-select.css">
      <label for="pier">Pier</label><select id="pier"><option>North<option>South</select>
      <label for="crew">Crew</label><select id="crew" multiple><option>Ann<option>Bo<option>Cy</select>
      <script src="/npm/tom-select/dist/js/tom-select.complete.js"></script>
      <script>new TomSelect(pier); new TomSelect(crew)</script>`);
    expect(linesOf(text)).toEqual([
      'combobox "Pier" * value="North" options: South | North',
      'combobox "Crew" * [multiple] value="" options: Ann | Bo | Cy',
    ]);
    await agent.do("fill", {
      fields: [
        { target: agent.ref('"Pier"'), text: "south" },
        { target: "#crew", text: ["Ann", "Cy"] },
      ],
    });
    expect(await agent.value("[pier.value, [...crew.selectedOptions].map((each) => each.value)]")).toEqual([
      "South",
      ["Ann", "Cy"],
    ]);
  });

  test.each([false, true])("a SortableJS list is reordered in one call (pointer only: %s)", async (forceFallback) => {
    const agent = newAgent();
    const items = ["Ash", "Birch", "Cedar", "Date"].map((name) => `<div style="padding:12px">${name}</div>`);
    await agent.visitWithPackages(`<div id="list">${items.join("")}</div><script src="/npm/sortablejs/Sortable.min.js"></script>
      <script>new Sortable(list, { animation: 150, forceFallback: ${forceFallback} })</script>`);
    const drag = async (item, to) => {
      await agent.do("drag", { target: agent.ref(item), to: agent.ref(to) });
      return agent.value("[...list.children].map((each) => each.textContent[0]).join('')");
    };
    expect(await drag('"Ash"', '"Cedar"')).toBe("BCAD");
    expect(await drag('"Date"', '"Birch"')).toBe("DBCA");
  });
});

describe("fill", () => {
  const FORM = `<form action="/sent"><input name="who"><input name="age" type="number"><input name="at" type="time">
    <select name="land" onchange="setTimeout(() => town.add(new Option('Cork')), 100)"><option><option>Ireland</select>
    <select name="town" id="town"><option></select><input name="dog" type="checkbox">
    <label><input name="paid" type="radio" value="y"> Yes</label><label><input name="paid" type="radio" value="n"> No</label>
    <input name="stars" type="range" max="5"><input name="note"><button>Send</button></form>`;
  const fieldsOf = (values) =>
    Object.entries(values).map(([name, text]) => ({ target: `[name=${name}] >> nth=0`, text }));

  test("sets controls of every kind in one call", async () => {
    const agent = newAgent();
    await agent.visit(FORM, { "/sent": "Thank you" });
    const values = {
      who: "Ada",
      age: 36,
      at: "2:30 pm",
      land: "Ireland",
      town: "Cork",
      dog: true,
      paid: "No",
      stars: "4",
      note: "x",
    };
    expect(await agent.do("fill", { fields: fieldsOf(values), submit: true })).toContain(
      "?who=Ada&age=36&at=14%3A30&land=Ireland&town=Cork&dog=on&paid=n&stars=4&note=x",
    );
  });

  test("stops at the first failure, and says what was done", async () => {
    const agent = newAgent();
    await agent.visit(FORM);
    const { text } = await agent.call("fill", { fields: fieldsOf({ who: "Ada", age: "36", land: "Peru", note: "x" }) });
    expect(text).toMatch(/Stopped at field 3 of 4.*Fields 1 to 2 were filled.*no option "Peru"/);
    expect(text).not.toContain("Send");
    expect(await agent.value("[...new FormData(document.forms[0])].map(String).join(' ')")).toMatch(
      /^who,Ada age,36 .* note,$/,
    );
  });

  test("a list that takes several options says how", async () => {
    const agent = newAgent();
    expect((await agent.visitFixture("multi-select")).text).toContain("[multiple]");
    const target = agent.ref('"Editors"');
    await agent.do("select", { target, text: "Ann" });
    expect(await agent.do("select", { target, text: "Bo" })).toContain("one a line");
    expect(await agent.do("select", { target, text: "Ann\nBo" })).toContain('value="Ann, Bo"');
  });
});

describe("the pointer", () => {
  test("clicks twice, with the other button, with keys held and at a point", async () => {
    const agent = newAgent();
    const { text } = await agent.visitFixture("no-ref");
    expect(linesOf(text)).toEqual(['clickable "report.txt" *', 'clickable "photo.png" *', 'hoverable "c" *']);
    expect(await agent.do("double_click", { target: agent.ref('"report.txt"') })).toContain("opened");
    expect(await agent.do("right_click", { target: agent.ref('"photo.png"') })).toContain("menu");
    expect(await agent.do("hover", { target: agent.ref('"c"') })).toContain("tip");

    await agent.visit(`<canvas id="map" width="200" height="100" style="position:absolute;left:100px;top:50px"></canvas><p id="out"></p>
      <script>map.onclick = (e) => out.textContent = "At " + [e.offsetX, e.offsetY, e.shiftKey, e.ctrlKey]</script>`);
    const map = agent.ref('canvas "map"');
    expect(await agent.do("click", { target: `${map}@10,20`, text: "ctrl+shift" })).toContain("At 10,20,true,true");
    expect(await agent.do("click", { target: `${map}@50%,25%`, text: "The map" })).toContain("At 100,25,false,false");
    expect(await agent.do("click", { target: "@130,60" })).toContain("At 30,10");
    expect((await agent.call("click", { target: `${map}@300,5` })).text).toContain("200 by 100");
  });

  test("drags with HTML5 events to a place out of view, by a distance, and a slider to a value", async () => {
    const agent = newAgent();
    await agent.visit(`<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
      <div style="width:400px;position:relative;height:20px"><div id="knob" role="slider" aria-label="Heat" aria-valuemin="0" aria-valuemax="200"
        aria-valuenow="0" style="position:absolute;width:10px;height:20px"></div></div>
      <p style="margin-top:2000px" ondragover="return false" ondrop="textContent = 'Got ' + event.dataTransfer.getData('text')">Bin</p>
      <script>knob.onpointerdown = (e) => { knob.setPointerCapture(e.pointerId); grip = e.clientX - knob.offsetLeft };
        knob.onpointermove = (e) => { if (e.buttons) { knob.style.left = e.clientX - grip + "px"; knob.ariaValueNow = Math.round((e.clientX - grip) / 2) } }</script>`);
    expect(await agent.do("drag", { target: agent.ref('"Heat"'), to: "+100,0" })).toContain('value="50"');
    expect(await agent.do("drag", { target: agent.ref('"Heat"'), to: 120 })).toContain('value="120"');
    expect(
      await agent.do("drag", { target: agent.ref('draggable "Card"'), to: agent.ref('dropzone "Bin"') }),
    ).toContain("Got card");
  });

  test("selects words across markup, scrolls sideways and waits for text to go", async () => {
    const agent = newAgent();
    await agent.visit(`<p>The <b>north</b>\n pier is shut</p><p id="busy">Saving</p>
      <div id="wide" aria-label="Chart" style="width:200px;overflow:auto"><div style="width:900px">Tides</div></div>`);
    await agent.do("select_text", { target: "p >> nth=0", text: "north pier" });
    expect(await agent.value("String(getSelection())")).toBe("north pier");
    await agent.do("scroll", { target: agent.ref('pane "Chart"'), text: "right" });
    expect(await agent.value("AbortSignal.timeout(600).onabort = () => busy.remove(), wide.scrollLeft")).toBe(180);
    await agent.do("wait_gone", { text: "Saving" });
    expect(await agent.value("document.querySelector('#busy')")).toBe(null);
  });
});

describe("snapshots", () => {
  const snapshotOf = async (html) => linesOf((await newAgent().visit(html)).text);

  test("take names from slots and columns, and leave cells and instructions alone", async () => {
    const agent = newAgent();
    expect(linesOf((await agent.visitFixture("slotted-label")).text)).toEqual([
      'checkbox "Send me news" *',
      'checkbox "Delete my account" *',
    ]);
    expect(linesOf((await agent.visitFixture("name-from-neighbour")).text)).toEqual([
      "Title | Author | Price",
      'link "Dunes" *',
      "Ann Ames",
      'spinbutton "Price" * value="12"',
    ]);
    expect(
      await snapshotOf(`<p>Enter the code that we sent you</p><input name="otp">
        <table><tr><td>Dunes<td>Ann Ames<td><input name="price"></table>
        <table><thead><tr><th>Name<th>Value</thead><tr><td>How many<td><input placeholder="seats"></table>
        <label for="news">News</label><button role="switch" aria-checked="true" style="height:20px"></button><input id="news" type="checkbox" style="opacity:0">`),
    ).toEqual([
      "Enter the code that we sent you",
      'textbox "otp" *',
      "Dunes | Ann Ames",
      'textbox "price" *',
      "Name | Value",
      "How many",
      'textbox "seats" *',
      'switch "News" * [checked]',
    ]);
  });

  test("keep the lines of code and the rows of grids, and count the rows that are not drawn", async () => {
    const row = (index, ...cells) =>
      `<div role="row" aria-rowindex="${index}">${cells.map(([column, text]) => `<div role="gridcell" aria-colindex="${column}"><div>${text}</div></div>`).join("")}</div>`;
    const items = [0, 1, 2, 3].map((index) => `<div style="height:20px">Item ${index}</div>`);
    expect(
      await snapshotOf(`<pre><b>if</b> (a) {\n  go();\n\n}</pre><div contenteditable aria-label="Letter"><p>Dear Al,</p><p><br></p><p>Hi</p></div>
        <div role="grid" aria-label="Fares" aria-rowcount="500"><div>${row(2, [1, "Bo"])}${row(1, [1, "Ann"])}</div>
          <div>${row(1, [3, "4.20"], [2, "Child"])}${row(2, [2, "Adult"], [3, "9"])}</div></div>
        <div style="height:80px;overflow:auto"><div style="height:20000px">${items.join("")}</div></div>`),
    ).toEqual([
      ...["if (a) {", "  go();", "", "}", 'textbox "Letter" * value="Dear Al,\\n\\nHi"'],
      ...['list "Fares" * [500 rows, 2 shown]', 'row "Ann | Child | 4.20" *', 'row "Bo | Adult | 9" *'],
      ...['list "" * [about 1000 rows, 4 shown]', "Item 0", "Item 1", "Item 2", "Item 3"],
    ]);
  });

  test("of a large page keep every control, and leave most links and prose for the next call", async () => {
    const agent = newAgent();
    const links = (name) =>
      Array.from({ length: 60 }, (_, index) => `<a href="#${index}">${name} ${index}</a> `).join("");
    const { text } = await agent.visit(`<nav>${links("Menu")}</nav><h1>Piers</h1>${links("Pier")}
      <p style="margin-top:2000px">Use capitals.</p><input aria-label="Code"><button>Send</button>`);
    expect(text).toMatch(/"Menu 0".*# Piers.*"Pier 0".*Use capitals\.\ntextbox "Code".*button "Send"/s);
    expect(text).not.toMatch(/"Menu 59"|"Pier 59"/);
    const rest = await agent.do("snapshot", { offset: /offset=(\d+)/.exec(text)[1] });
    expect((text + rest).match(/link "/g)).toHaveLength(120);
  });

  test("count a state that only a class shows as a change", async () => {
    const agent = newAgent();
    await agent.visit(`<button onclick="classList.toggle('on')">Star</button>
      <p>Buy milk <button onclick="parentNode.className = 'done'">Tick</button></p>`);
    expect(linesOf(await agent.do("click", { target: agent.ref('"Star"') }))).toEqual(['button "Star" * (class +on)']);
    expect(linesOf(await agent.do("click", { target: agent.ref('"Tick"') }))).toEqual(["Buy milk Tick (class +done)"]);
  });

  test("read includes the values of fields, but no password", async () => {
    const agent = newAgent();
    await agent.visitFixture("read-drops-values");
    expect(await agent.do("read")).toMatch(/Dunes ?\| ?12\.50 ?\| ?Published ?\|/);
    await agent.visit(`<article><h1>Ferries</h1>${"<p>The ferry leaves the north pier at ten, and is back by noon.</p>".repeat(8)}</article>
      <footer><form><label>Town <input id="town"></label><input type="password" value="hunter2"></form></footer>`);
    await agent.do("type", { target: "#town", text: "Cork" });
    expect(await agent.do("read")).toMatch(/^(?!.*hunter2).*Town:? +Cork/s);
  });
});
