import { expect, onTestFinished, test, vi } from "vitest";
import { pathFilter } from "./patterns.ts";

function filterTaking(durationMs) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += durationMs));
  onTestFinished(() => clock.mockRestore());
  return pathFilter({ includePaths: ["^/docs"], excludePaths: [] });
}

const urls = Array(50_000).fill(new URL("http://site.test/docs"));

test("quick patterns may test any number of addresses", () => {
  expect(urls.every(filterTaking(0.05))).toBe(true);
});

test("slow patterns end the crawl", () => {
  expect(() => urls.every(filterTaking(50))).toThrow("take too long");
});
