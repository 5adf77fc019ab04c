import { describe, expect, test } from "vitest";
import { createPolicy } from "./policy.ts";

// The policy is pure: nothing here opens a connection.
function verdict(options, url) {
  try {
    createPolicy(options).checkUrl(new URL(url));
    return "allowed";
  } catch (error) {
    return error.code;
  }
}

describe("by default", () => {
  test.each(
    `127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.0.0.1. ①②⑦.0.0.1 0 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1
    169.254.1.1 100.64.0.1 192.0.0.8 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 localhost LOCALHOST. app.localhost
    [::] [::1] [0:0:0:0:0:0:0:1] [::ffff:127.0.0.1] [::ffff:a00:1] [::127.0.0.1] [::ffff:0:7f00:1] [fe80::1] [fc00::1] [fec0::1] [ff02::1]
    [64:ff9b::7f00:1] [64:ff9b:1::1] [2002:7f00:1::] [2001::1] [2001:db8::1] [100::1]`.split(/\s+/),
  )("%s is refused", (host) => {
    expect(verdict({}, `http://${host}/`)).toBe("blocked_by_policy");
  });

  test.each([
    "example.com",
    "93.184.215.14",
    "172.32.0.1",
    "[2606:2800:21f::1]",
    "[::ffff:5db8:d70e]",
    "[64:ff9b::5db8:d70e]",
  ])("%s is allowed", (host) => {
    expect(verdict({}, `https://${host}/`)).toBe("allowed");
  });
});

test.each(["file:///tmp/a", "ftp://example.com/", "data:text/html,a", "javascript:1", "ws://example.com/"])(
  "%s is refused whatever is allowed",
  (url) => {
    expect(verdict({ allowPrivate: true }, url)).toBe("blocked_by_policy");
  },
);

test.each([
  [{ allowPrivate: ["127.0.0.1:8080"] }, "http://127.0.0.1:8080/", "allowed"],
  [{ allowPrivate: ["127.0.0.1:8080"] }, "http://localhost:8080/", "allowed"],
  [{ allowPrivate: ["127.0.0.1:8080"] }, "http://127.0.0.1:8081/", "blocked_by_policy"],
  [{ allowPrivate: ["127.0.0.1:80"] }, "http://127.0.0.1/", "allowed"],
  [{ allowPrivate: ["127.0.0.1:80"] }, "https://127.0.0.1/", "blocked_by_policy"],
  [{ allowPrivate: ["::1"] }, "http://[::1]:9/", "allowed"],
  [{ allowPrivate: ["localhost"] }, "http://127.0.0.2/", "blocked_by_policy"],
  [{ allowHosts: ["example.com"] }, "https://docs.example.com/", "allowed"],
  [{ allowHosts: [" https://Example.com/ "] }, "https://example.com./", "allowed"],
  [{ allowHosts: ["example.com"] }, "https://notexample.com/", "blocked_by_policy"],
  [{ allowHosts: ["example.com"] }, "https://example.com@other.example/", "blocked_by_policy"],
  [{ allowHosts: [] }, "https://example.com/", "blocked_by_policy"],
  [{ allowHosts: ["127.0.0.1"] }, "http://127.0.0.1/", "blocked_by_policy"],
  [{ blockHosts: ["*.example.com"] }, "https://a.b.example.com./", "blocked_by_policy"],
  [{ blockHosts: ["bücher.example"] }, "https://xn--bcher-kva.example/", "blocked_by_policy"],
  [{ allowHosts: ["example.com"], blockHosts: ["ads.example.com"] }, "https://ads.example.com/", "blocked_by_policy"],
  [{ allowPrivate: true, blockHosts: ["127.0.0.1"] }, "http://[::ffff:7f00:1]/", "blocked_by_policy"],
])("%j on %s: %s", (options, url, expected) => {
  expect(verdict(options, url)).toBe(expected);
});

test("of a name's addresses only the permitted ones are left", () => {
  const endpoint = { host: "mixed.example", port: 443 };
  expect(createPolicy({}).permittedAddresses(endpoint, ["10.0.0.1", "93.184.215.14"])).toEqual(["93.184.215.14"]);
  expect(() => createPolicy({}).permittedAddresses(endpoint, ["10.0.0.1"])).toThrow(/allowPrivate/);
  expect(() => createPolicy({ blockHosts: ["93.184.215.14"] }).permittedAddresses(endpoint, ["93.184.215.14"])).toThrow(
    /block list/,
  );
});

test.each([
  ["a.test", ["https://a.test"], ["http://a.test", "https://a.test:8443", "http://a.test:443", "https://eu.a.test"]],
  ["https://a.test", ["https://a.test"], ["http://a.test", "https://a.test:8443"]],
  ["a.test:8443", ["https://a.test:8443"], ["http://a.test:8443", "https://a.test"]],
  ["http://a.test", ["http://a.test", "https://a.test"], ["http://a.test:8080"]],
  ["http://a.test:8080", ["http://a.test:8080"], ["http://a.test"]],
  ["*.a.test", ["https://eu.a.test"], ["http://eu.a.test", "https://eua.test"]],
  ["localhost", ["http://localhost:3000"], ["http://127.0.0.1:3000"]],
  ["127.0.0.1:3000", ["http://127.0.0.1:3000"], ["http://127.0.0.1:3001"]],
  ["[::1]", ["http://[::1]:3000"], []],
  ["https://localhost", ["https://localhost:3000"], ["http://localhost:3000"]],
])("headers for %s go to %j and not to %j", (host, reached, spared) => {
  const { headersFor } = createPolicy({ headers: { [host]: { "X-Key": "1" } } });
  for (const url of reached) expect(headersFor(new URL(url))).toEqual({ "x-key": "1" });
  for (const url of spared) expect(headersFor(new URL(url))).toEqual({});
});
