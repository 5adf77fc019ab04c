import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { watchTraffic } from "./traffic.ts";

// Chromium gives this order only now and then, so the events are scripted here.
test("a navigation ends with its document, also when our own session hears nothing of that", () => {
  const frame = {};
  const page = Object.assign(new EventEmitter(), { mainFrame: () => frame });
  const request = { frame: () => frame, isNavigationRequest: () => true };
  const traffic = watchTraffic(page, new EventEmitter(), "main");

  page.emit("request", request);
  // The old document calls pushState while the server thinks.
  page.emit("framenavigated", frame);
  expect(traffic.isNavigating()).toBe(true);

  page.emit("response", { request: () => request });
  page.emit("framenavigated", frame);
  expect(traffic.isNavigating()).toBe(false);
});
