import { parseInputs as originalParseInputs } from "@langchain/classic/tools/webbrowser";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../core/src/testing/fuzz.ts";
import { parseInputs } from "./input.ts";

const U = "https://site.test/page";

test.each([
  `"${U}","t"`,
  `${U},t`,
  ` "${U}" , "t" `,
  `"${U}",""`,
  `"${U}","`,
  `"${U}",`,
  `${U}", `,
  `"${U}"`,
  `${U}/`,
  `"${U}/","and/"`,
  `${U}","the word of the day`,
  `"${U}, the word of the day"`,
  `${U},the word of the day`,
  `${U} , what's new`,
  `${U}, "t"`,
  `"${U}", t`,
  `" ${U} "," t "`,
  `"${U}",\r\n"灯台"\r\n`,
  `${U}/7,2024 prices`,
  `${U},input/output speed`,
  `"${U}","what is "x""`,
  `"${U}/a b","t"`,
  "",
  ",",
])("reads %j as LangChain does", (input) => {
  expect(parseInputs(input)).toEqual(originalParseInputs(input));
});

test.each([
  [`"${U}","a, b"`, U, "a, b"],
  [`"${U}/a,b","t"`, `${U}/a,b`, "t"],
  [`"${U}/a,b"`, `${U}/a,b`, undefined],
  [`${U}/a,b","c, d`, `${U}/a,b`, "c, d"],
  [`${U}/a,b, who, and when`, `${U}/a,b`, "who, and when"],
  [`${U},who wrote it, and when`, U, "who wrote it, and when"],
  [`${U},price,size`, U, "price,size"],
  [`${U}/Washington,_D.C.`, `${U}/Washington,_D.C.`, undefined],
  [`${U}/@51.5,-0.12,15z,nearest station`, `${U}/@51.5,-0.12,15z`, "nearest station"],
  [`${U}?tags=a,b,c&page=2`, `${U}?tags=a,b,c&page=2`, undefined],
  [`${U}, compare "a", "b" and "c"`, U, 'compare "a", "b" and "c"'],
  [`'${U}','what's new'`, U, "what's new"],
  [`“${U}”, “t”`, U, "t"],
  [`["${U}", "t"]`, U, "t"],
])("reads %j, which LangChain misreads", (input, url, task) => {
  expect(parseInputs(input)).toEqual([url, task]);
  expect(originalParseInputs(input)).not.toEqual([url, task]);
});

const awkward = fc.string({ unit: fc.constantFrom(..."\"'“”`[], /\n\\a1_=灯😀") });

test("any string gives parts that stand in it", async () => {
  await fc.assert(
    fc.property(fc.oneof(awkward, fc.string({ unit: "binary" })), (input) => {
      const [url, task = ""] = parseInputs(input);
      expect(input).toContain(url);
      expect(input.slice(input.indexOf(url) + url.length)).toContain(task);
    }),
    fuzz,
  );
});

test("a quoted address and task come back whole, whatever commas they hold", async () => {
  const path = fc.string({ unit: fc.constantFrom(..."ab1,/?=&_'") });
  await fc.assert(
    fc.property(path, awkward, fc.constantFrom(",", ", ", " ,\n"), (middle, words, comma) => {
      const [url, task] = [`${U}/${middle}x`, `x${words}x`];
      expect(parseInputs(`"${url}"${comma}"${task}"`)).toEqual([url, task]);
    }),
    fuzz,
  );
});
