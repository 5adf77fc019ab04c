import { expect, test } from "vitest";
import { createGrounding } from "./grounding.ts";

const isOn = (markdown, value, language) =>
  createGrounding({ title: "", url: "https://example.com/shop/", links: [], markdown, language }, [])(value);

test.each([
  ["**Storm**\nlantern", "storm lantern"],
  ["O’Neil’s \\*lamp\\*", "O'Neil's *lamp*"],
  ["a [brass](https://example.com/b) lamp", "brass lamp"],
  ["12kg", "12 kg"],
  ["灯台守の日記", "灯台"],
  ["$1,299.00", 1299],
  ["1.299,50 €", 1299.5],
  ["1\u202f299,50 €", 1299.5],
  ["₹1,29,999", 129_999],
  ["14,75 €", "14.75"],
  ["14,75 €", "EUR"],
  ["−4.5 °C", -4.5],
  ["pages 3-5", 5],
  ["2.3 million", 2_300_000],
  ["on 5 March 2024", "2024-03-05"],
  ["Mar 5, 2024", "2024-03-05"],
  ["am 05.03.2024", "2024-03-05", "de"],
  ["![Lamp](https://example.com/lamp.png)", "https://example.com/lamp.png"],
  ["![Lamp](https://example.com/lamp.png)", "/lamp.png"],
])("%j holds %j", (markdown, value, language) => {
  expect(isOn(markdown, value, language)).toBe(true);
});

test.each([
  ["covered", "red"],
  ["brass and a tin lamp", "brass lamp"],
  ["$14.75", 14],
  ["$14.75", 1475],
  ["$14.75", "14"],
  ["$14.75", "€14.75"],
  ["$14.75", "CAD"],
  ["142 steps", 42],
  ["0.125 mm", 125],
  ["−4 °C", 4],
  ["4 °C", -4],
  ["4 °C", "-4"],
  ["C", "C++"],
  ["[Lamp](https://example.com/red/204)", 204],
  ["[Lamp](https://example.com/red/204)", "red"],
  ["[Lamp](https://example.com/red/204)", "https://example.com/red/20"],
  ["am 03.05.2024", "2024-03-05", "de"],
  ["on 6 March 2024", "2024-03-05", "not a language"],
])("%j does not hold %j", (markdown, value, language) => {
  expect(isOn(markdown, value, language)).toBe(false);
});
