import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeMarkdown } from "../../document/index.ts";
import { fuzz } from "../../testing/fuzz.ts";
import { compose } from "./compose.ts";
import { layOutPage } from "./layout.ts";

const font = fc.record({
  name: fc.constantFrom("a", "b"),
  isBold: fc.boolean(),
  isItalic: fc.constant(false),
  isMono: fc.boolean(),
});
const place = fc.record({ column: fc.nat(5), row: fc.nat(8), size: fc.constantFrom(7, 10, 10, 10, 16), font });
const rule = (step, length) =>
  fc
    .tuple(fc.nat(8), fc.nat(3), fc.nat(9))
    .map(([at, from, span]) => ({ at: 96 + at * step, from: 96 + from * length, to: 96 + (from + span) * length }));
const page = fc.record({
  places: fc.array(place, { maxLength: 40, size: "max" }),
  horizontals: fc.array(rule(14, 60)),
  verticals: fc.array(rule(60, 14)),
});

test("wherever words and rules stand, no word is lost", () => {
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 2 }), (pages) => {
      const texts = [];
      const laidOut = [];
      for (const { places, ...rules } of pages) {
        const words = places.map(({ column, row, ...style }) => {
          const number = texts.length;
          texts.push(
            number % 2 ? `${7000 + number}.5` : `w${String.fromCharCode(97 + (number % 26), 97 + number / 26)}`,
          );
          return { text: texts.at(-1), x0: 100 + column * 60, x1: 130 + column * 60, y: 106 + row * 14, ...style };
        });
        const layer = { angle: 0, page: { x0: 0, y0: 0, x1: 600, y1: 800 }, words, curves: [], ...rules };
        laidOut.push(layOutPage([layer], laidOut.at(-1)));
      }
      const markdown = writeMarkdown(compose(laidOut, [])).markdown;
      expect(texts.filter((text) => !markdown.includes(text))).toEqual([]);
    }),
    fuzz,
  );
});
