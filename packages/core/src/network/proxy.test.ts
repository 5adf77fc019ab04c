import { expect, onTestFinished, test, vi } from "vitest";
import { proxyFor } from "./proxy.ts";

test.each([
  ["10.0.0.0/8", "10.2.3.4:8080", false],
  ["localhost, 192.168.0.0/16", "192.168.9.9", false],
  ["10.0.0.0/8", "[::ffff:10.0.0.1]", false],
  ["fd00::/8", "[fd12::1]", false],
  ["::1", "[::1]", false],
  ["10.0.0.0/8", "11.0.0.1", true],
  ["10.0.0.0/8", "[fd12::1]", true],
  ["10.0.0.0/99", "10.0.0.1", true],
  ["0.0.0.0/0", "site.test", true],
])("with NO_PROXY=%s, the proxy is used for %s: %s", (list, host, isProxied) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", "http://proxy.test").stubEnv("no_proxy", list);
  expect(proxyFor(new URL(`http://${host}/`), undefined) !== undefined).toBe(isProxied);
});
