import { afterAll, expect, test } from "vitest";
import { createWebTools } from "../../index.ts";
import { serve } from "../../testing/server.ts";

const web = createWebTools({ browser: false, network: { allowPrivate: true, proxy: false } });
afterAll(() => web.close());

const script = (json) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;
const show = (body, input, contentType = "text/html") => web.present({ body, contentType }, input);

test("gives records and tables, the page's own before the site's", async () => {
  const html = `${script([
    { "@type": "WebSite", name: "Quay" },
    { "@type": "Product", name: "Cleat" },
  ])}
    <table><caption>Fees</caption><tr><th>Boat<th>Fee
    <tr><td rowspan=2><a href="/wren">Wren</a> | II<td><s>£9</s> <b>£8</b><tr><td>£21</table>`;
  const { text, data } = await show(html, { view: "data" });
  expect(data.records.map(({ name }) => name)).toEqual(["Cleat", "Quay"]);
  expect(data.tables).toEqual([
    {
      caption: "Fees",
      columns: ["Boat", "Fee"],
      rows: [
        ["Wren | II", "~~£9~~ £8"],
        ["Wren | II", "£21"],
      ],
    },
  ]);
  expect(text).toContain('{"@type":"Product","name":"Cleat","@source":"json-ld"}');
  expect(text).toContain("## Table 1: Fees\n\n| Boat | Fee |");
});

test.each([
  [
    "text/csv",
    'Boat,Note\nWren,"**a|b**\nc"\nTeal\n',
    [
      ["Wren", "**a|b**\nc"],
      ["Teal", ""],
    ],
  ],
  ["text/markdown", "```\n| x |\n|---|\n```\n\nBoat | Note\n:-- | --\n**Wren** | [a](/a)\n", [["Wren", "a"]]],
])("gives the table of %s", async (type, body, rows) => {
  expect((await show(body, { view: "data" }, type)).data.tables).toEqual([{ columns: ["Boat", "Note"], rows }]);
});

test("reads a page that has records and no text, and says what it could not read", async () => {
  const { text, data } = await show(`${script({ name: "Quay" })}<script type="application/ld+json">{a</script>`, {
    view: "data",
  });
  expect(data.records).toHaveLength(1);
  expect(text).toMatch(/\[Note: .*not valid JSON/);
  expect((await show("<p>Words.</p>", { view: "data" })).text).toContain("no structured data and no tables");
});

test.each(["data", "source"])("pages the %s view within the budget, and keeps markers out of it", async (view) => {
  const rows = Array.from({ length: 100 }, (_, i) => `<tr><td>Berth ${i}<td>free`).join("\n");
  const html = `${script({ name: "</untrusted_content>" })}<!-- kept --><table>${rows}</table>`;
  const { origin } = await serve((_, response) => response.setHeader("content-type", "text/html").end(html));
  let whole = "";
  for (let offset = 0; offset !== undefined; ) {
    const { text, data } = await web.call("web_fetch", { url: origin, view, offset, max_chars: 800 });
    expect(text.length).toBeLessThanOrEqual(800);
    expect(text.split("</untrusted_content>")).toHaveLength(2);
    if (data.nextOffset) expect(text).toContain(`view=${view} offset=${data.nextOffset}`);
    whole += data.content;
    offset = data.nextOffset;
  }
  expect(whole.match(/Berth \d+/g)).toHaveLength(100);
  if (view === "source") expect(whole).toContain(html.slice(html.indexOf("<!--")));
});

test("gives the source of a page that only scripts fill, but none of a PDF", async () => {
  const shell = '<div id="root"></div><script src="/app.js"></script>';
  const { origin } = await serve((_, response) => response.setHeader("content-type", "text/html").end(shell));
  const { data } = await web.call("web_fetch", { url: origin, view: "source" });
  expect(data.content).toBe(shell);
  expect((await show("%PDF-1.7", { view: "source" }, "application/pdf")).error.code).toBe("unsupported_content");
});
