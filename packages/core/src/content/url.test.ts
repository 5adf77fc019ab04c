import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../testing/fuzz.ts";
import { parseUrl } from "./url.ts";

test.each([
  "https://example.com/a",
  "  https://example.com/a\n",
  "example.com/a",
  "//example.com/a",
  "HTTPS://EXAMPLE.COM/a",
  "https:/example.com/a",
  "https//example.com/a",
  '"https://example.com/a"',
  "'example.com/a'",
  "“https://example.com/a”",
  "`https://example.com/a`",
  "<https://example.com/a>",
  "<https://example.com/a>.",
  '" <example.com/a> "',
  "[The page](https://example.com/a)",
  '[https://other.example](<https://example.com/a> "Title")',
  "URL: https://example.com/a",
  "\u200bhttps://example.com/a",
])("%j is the same address", (typed) => {
  expect(parseUrl(typed).href).toBe("https://example.com/a");
});

test.each([
  ["localhost:3000/a", "http://localhost:3000/a"],
  ["127.0.0.1:8080", "http://127.0.0.1:8080/"],
  ["[::1]:8080/a", "http://[::1]:8080/a"],
  ["example.com:8443", "https://example.com:8443/"],
  ["example.com/my file.pdf", "https://example.com/my%20file.pdf"],
  ["[Go](https://example.com/Go_(game))", "https://example.com/Go_(game)"],
  ["https://example.com/a,b.", "https://example.com/a,b."],
  [
    "https://archive.example/2020/https://example.com/?u=a,https://b.example",
    "https://archive.example/2020/https://example.com/?u=a,https://b.example",
  ],
  ["bücher.example", "https://xn--bcher-kva.example/"],
  ["file:///a.html", "file:///a.html"],
])("%s is %s", (typed, href) => {
  expect(parseUrl(typed).href).toBe(href);
});

test.each([
  ["", "empty"],
  ["tide tables for tomorrow", "not a web address"],
  ["weather", "not a web address"],
  ["/docs/page.html", "is a path"],
  ["C:\\pages\\a.html", "is a path"],
  ["https://a.example https://b.example", "more than one"],
  ["see https://a.example", "other words"],
  ["http://", "not a valid URL"],
])("%j is refused: %s", (typed, cause) => {
  expect(() => parseUrl(typed)).toThrow(cause);
});

test("a password is not repeated in a refusal", () => {
  expect(() => parseUrl("http://ann:sesame@bad host/")).toThrow(/^"http:\/\/bad host\/" is not/);
});

test("any string gives a URL or invalid_input", async () => {
  const pieces = fc.array(
    fc.oneof(fc.constantFrom(..."[]()<>\"':/@. ", "http://", "a.b"), fc.string({ unit: "binary", maxLength: 3 })),
  );
  await fc.assert(
    fc.property(pieces, (parts) => {
      try {
        return parseUrl(parts.join("")) instanceof URL;
      } catch (error) {
        return error.code === "invalid_input";
      }
    }),
    fuzz,
  );
});
