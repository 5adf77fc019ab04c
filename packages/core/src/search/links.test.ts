import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../testing/fuzz.ts";
import { unwrapLink } from "./links.ts";

const page = new URL("http://127.0.0.1:8080/");
const wrappers = [
  (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&rut=1`,
  (url) => `https://www.bing.com/ck/a?!&&u=a1${Buffer.from(url).toString("base64url")}&ntb=1`,
  (url) => `/url?q=${encodeURIComponent(url)}&sa=U`,
  (url) => `https://www.google.co.uk/url?sa=t&q=&url=${encodeURIComponent(url)}`,
];
const layers = fc.array(fc.constantFrom(...wrappers), { maxLength: 3 });
const wrap = (url, outer) => outer.reduce((inner, wrapper) => wrapper(inner), url);

test("any string gives nothing or a web address that fits on one line", async () => {
  const starts = ["", "http://", "https://a.example/", "//", "/url?q=", "/ck/a?u=a1", "/l/?uddg=%", "javascript:"];
  const tail = fc.oneof(fc.string(), fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii" }));
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.constantFrom(...starts), tail, layers, (start, rest, outer) => {
      const link = unwrapLink(wrap(start + rest, outer), page);
      outcomes.add(typeof link);
      // Whatever follows its path's first slash, an address on an ordinary host is a result.
      if (start === "https://a.example/") expect(link).toBeDefined();
      if (link === undefined) return;
      expect(link.url).toMatch(/^https?:\/\/[^\s\p{C}<>]+$/u);
      expect(URL.canParse(link.url)).toBe(true);
    }),
    fuzz,
  );
  expect(outcomes).toEqual(new Set(["object", "undefined"]));
}, 600_000);

test("a wrapped address comes back as it was", async () => {
  const urls = fc.webUrl({ withQueryParameters: true, withFragments: true });
  await fc.assert(
    fc.property(urls, layers, (url, outer) => {
      fc.pre(URL.canParse(url));
      expect(unwrapLink(wrap(url, outer), page)).toEqual({ url, opaque: false });
    }),
    fuzz,
  );
}, 600_000);

test("another site's look-alike redirect is left alone", () => {
  for (const url of ["https://a.example/url?q=https://b.example/", "https://notbing.com/aclick"]) {
    expect(unwrapLink(url, page)?.url).toBe(url);
  }
});

test.each([
  "https://www.googleadservices.com/pagead/aclk?sa=L",
  wrap("https://www.bing.com/aclick?ld=1", wrappers.slice(0, 1)),
  wrap("javascript:alert(1)", wrappers.slice(2, 3)),
  "/search?q=related",
  "file:///etc/hosts",
  "",
])("%s is no result", (href) => {
  expect(unwrapLink(href, page)).toBeUndefined();
});
