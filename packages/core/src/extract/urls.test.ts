import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../testing/fuzz.ts";
import { createBase, resolveUrl } from "./urls.ts";

const parts =
  "https:// http:// / / // . .. a B 1 0x7f - _ ~ % %2e %41 # ? : :443 xn-- example. example.com/ .html é".split(" ");
const addresses = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((list) => list.join(""));
const pages = fc.constantFrom(
  "https://example.com",
  "http://example.com:81/a/b.html?c=/d#e/f",
  "https://u:p@example.com/a/",
);

test("the short cut for plain addresses gives what URL gives", () => {
  const agrees = (href, page) => {
    const expected = URL.parse(href, page.replace("u:p@", ""));
    fc.pre(expected?.protocol.startsWith("http") === true);
    expect(resolveUrl(href, createBase(page, undefined, 0))).toBe(expected.href);
  };
  fc.assert(fc.property(addresses, pages, agrees), { ...fuzz, numRuns: fuzz.numRuns * 25 });
});
