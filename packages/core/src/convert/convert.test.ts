import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { reply, serve } from "../testing/server.ts";
import { testTools } from "../testing/toolkit.ts";

async function read(body, type, { path = "/", ...options } = {}) {
  const site = await serve(reply(body, { "content-type": type }));
  return { origin: site.origin, ...(await testTools(options).read(site.origin + path)) };
}

describe("CSV", () => {
  const TABLE = "| Pier | Fare |\n| --- | --- |\n| North, upper | 4 |\n| South | 5 |";
  test.each([
    'Pier,Fare\n"North, upper",4\nSouth,5\n',
    '\ufeffPier,Fare\r\n"North, upper",4\r\nSouth,5',
    'Pier,Fare\r"North, upper",4\rSouth,5',
    'Pier, Fare\n"North, upper", 4\nSouth , 5\n',
    "```csv\nPier;Fare\nNorth, upper;4\nSouth;5\n```\n",
    'Pier, Fare\n"North, upper",4\nSouth, 5\n',
    "Pier;Fare\nNorth, upper;4\nSouth;5\n",
    "sep=;\nPier;Fare\nNorth, upper;4\nSouth;5\n",
    "Pier\tFare\nNorth, upper\t4\nSouth\t5\n",
    ',,,\n,Pier,Fare,\n\n,"North, upper",4,\n,,,\n,South,5,\n',
    Buffer.from("\ufeffPier\tFare\r\nNorth, upper\t4\r\nSouth\t5\r\n", "utf16le"),
  ])("as saved (%#) gives the same table", async (body) => {
    expect((await read(body, "text/csv")).markdown).toBe(TABLE);
  });

  test("keeps a title above the header, odd cells and extra ones", async () => {
    const { markdown } = await read('Fares 2031,,\n\nA,B,C\n"x|y","two\nlines",007\n5" nail,b,c,d\n', "text/csv");
    expect(markdown).toBe(
      'Fares 2031\n\n| A | B | C | |\n| --- | --- | --- | --- |\n| x\\|y | two<br>lines | 007 | |\n| 5" nail | b | c | d |',
    );
  });

  test("with ragged rows keeps each cell in its column", async () => {
    const { markdown } = await read("a,b,c\n1\n,2\n,,3,\n4,5,6\n7,8,9", "text/csv");
    expect(markdown).toContain("| 1 | | |\n| | 2 | |\n| | | 3 |");
  });

  test("that is not UTF-8 names the encoding that was guessed", async () => {
    const page = await read(Buffer.from("Name;City\nSeñor Muñoz;São Paulo\n", "latin1"), "text/csv");
    expect(page.markdown).toContain("| Señor Muñoz | São Paulo |");
    expect(page.notes).toEqual([expect.stringContaining("windows-1252 was guessed")]);
  });

  test("whose delimiter is unclear is not cut at its decimal commas", async () => {
    expect((await read("Fares\nNorth;4,50\nSouth;5,20\n", "text/csv")).markdown).toContain("North;4,50");
  });

  test("with a quote that never closes is shown as it is", async () => {
    expect((await read('a,b\n"1,2\n3,4', "text/csv")).markdown).toBe('```csv\na,b\n"1,2\n3,4\n```');
  });
});

test("JSON and source code are fenced and unchanged", async () => {
  expect((await read('{"id":9007199254740993,"md":"```"}', "application/json")).markdown).toBe(
    '````json\n{"id":9007199254740993,"md":"```"}\n````',
  );
  expect((await read("# note\r\nif a:\r\n\tb()\r\n", "text/plain", { path: "/a.py" })).markdown).toBe(
    "```py\n# note\nif a:\n\tb()\n```",
  );
});

test("JSON's escaped letters are written out, and its other escapes stay", async () => {
  const { markdown } = await read(
    String.raw`["Caf\u00e9 \ud83d\ude00", "\\u00e9 \u0022 \u202e \ud83d"]`,
    "application/json",
  );
  expect(markdown.split("\n")[1]).toBe(String.raw`["Café 😀", "\\u00e9 \u0022 \u202e \ud83d"]`);
});

test("Markdown is unchanged, and gives its title, links and anchors", async () => {
  const markdown =
    '---\ntitle: "Guide"\ndate: 2031-02-03\n---\n# Top\n\n```\n# [no](no)\n```\n\n## Set-up & use\n\nSee [more](../more.md).';
  const page = await read(markdown, "text/markdown", { path: "/docs/a.md" });
  expect(page).toMatchObject({
    markdown,
    title: "Guide",
    date: "2031-02-03",
    links: [{ text: "more", url: `${page.origin}/more.md` }],
  });
  expect(page.anchors).toEqual({ top: markdown.indexOf("# Top"), "set-up--use": markdown.indexOf("## Set") });
});

test.each([
  "# Docs\n\n- [Retries](/retries.md): how to retry\n",
  "See [Retries](retries.md).",
  "* [Retries][R]\n\n[r]: ./retries.md",
  "See [Retries][].\n\n[retries]: </retries.md>",
])("Markdown sent as plain text has links (%#)", async (body) => {
  const page = await read(body, "text/plain", { path: "/llms.txt" });
  expect(page.links).toEqual([{ text: "Retries", url: `${page.origin}/retries.md` }]);
});

test.each([
  ["text/markdown", (n) => `[a](${n}) `, "", ""],
  ["application/atom+xml", (n) => `<entry><link href="${n}"/></entry>`, "<feed>", "</feed>"],
  ["application/atom+xml", (n) => `<entry><summary>&lt;a href=${n}>a&lt;/a></summary></entry>`, "<feed>", "</feed>"],
])("a long base address does not multiply the size of %s (%#)", async (type, link, before, after) => {
  const body = before + Array.from({ length: 3000 }, (_, n) => link(n)).join("") + after;
  const page = await read(body, type, { path: `/${"a".repeat(4000)}/` });
  expect(JSON.stringify(page).length).toBeLessThan(6_000_000);
  expect(page.notes).toEqual([expect.stringContaining("relative links were left out")]);
});

describe("feeds", () => {
  test("RSS gives each item's link, date and whole content", async () => {
    const page = await read(
      `<rss><channel><title>Notices</title><item><title>Fog &amp; rain</title><link>/fog</link><pubDate>Mon, 03 Feb 2031 23:30:00 -0500</pubDate>
      <description>Short</description><content:encoded><![CDATA[<h1>Delay</h1><p>About <b>forty</b> minutes.</p>]]></content:encoded></item></channel></rss>`,
      "application/rss+xml",
    );
    expect(page.markdown).toBe(
      `# Notices\n\n## [Fog & rain](${page.origin}/fog)\n\n2031-02-03\n\n### Delay\n\nAbout **forty** minutes.`,
    );
  });

  test("Atom takes the alternate link, and tells text from markup", async () => {
    const page = await read(
      `<feed xmlns="http://www.w3.org/2005/Atom"><title>Log</title><link rel="next" href="?p=2"/><entry><title type="text">Use &lt;b&gt;</title>
      <link rel="edit" href="/edit"/><link href="/one"/><author><name>Harbour office</name></author>
      <content type="xhtml"><div><p>One</p><p>Two</p></div></content></entry></feed>`,
      "text/xml",
    );
    expect(page.markdown).toBe(`# Log\n\n## [Use \\<b>](${page.origin}/one)\n\nHarbour office\n\nOne\n\nTwo`);
    expect(page.nextUrl).toBe(`${page.origin}/?p=2`);
  });

  test("other XML, and a feed nested beyond reason, stay as they are", async () => {
    expect((await read("<urlset><loc>a</loc></urlset>", "text/xml")).markdown).toBe(
      "```xml\n<urlset><loc>a</loc></urlset>\n```",
    );
    expect((await read(`<rss><channel><title>${"<a>".repeat(50_000)}deep`, "text/xml")).markdown).toMatch(/deep\n```$/);
  });
});

describe("gzip", () => {
  test("reads as the file inside it", async () => {
    const page = await read(gzipSync("a;b\n1;2\n"), "application/x-gzip", { path: "/data.csv.gz" });
    expect(page).toMatchObject({ markdown: "| a | b |\n| --- | --- |\n| 1 | 2 |", contentType: "text/csv" });
  });

  test.each([
    ["too_large", "once unpacked", gzipSync(Buffer.alloc(200_000, "a"))],
    ["unsupported_content", "cut short", gzipSync("Some words of text.").subarray(0, 20)],
    ["unsupported_content", "twice over", gzipSync(gzipSync("Some words."))],
  ])("is refused with %s: %s", async (code, cause, body) => {
    const reading = read(body, "application/gzip", { limits: { maxBytes: 100_000 } });
    await expect(reading).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  });
});

test("a notebook gives its text, code and output, without base64", async () => {
  const cells = [
    { cell_type: "markdown", source: ["# Tides\n", "![a](data:image/png;base64,AAAA)"] },
    { cell_type: "code", source: "plot()", outputs: [{ text: ["4.2\n"] }, { data: { "image/png": "AAAA" } }] },
  ];
  const body = JSON.stringify({ cells, metadata: { language_info: { name: "python" } } });
  expect(await read(body, "application/json")).toMatchObject({
    title: "Tides",
    markdown: "# Tides\n![a](data:)\n\n```python\nplot()\n```\n\n```output\n4.2\n```\n\n[image]",
    notes: [expect.stringContaining("images were left out")],
  });
  expect((await read('{"cells": [{"id": 1}]}', "application/json")).markdown).toBe(
    '```json\n{"cells": [{"id": 1}]}\n```',
  );
});
