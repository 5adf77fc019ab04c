import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../core/src/testing/fuzz.ts";
import { formatLine, readLines } from "./lines.ts";
import { rpcCodes } from "./protocol.ts";
import { serve } from "./serve.ts";

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}
const read = (text, size = 3, maxBytes = undefined) =>
  Array.fromAsync(readLines(inChunks(Buffer.from(text), size), maxBytes));

const awkward = fc.constantFrom(...'\n\r\u2028\u2029\u0085\0\ufeff"\\{}', "\ud800", "\udfff", "👩‍🔧");
const anyString = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1, maxLength: 1 })) });

test("takes a byte order mark, CRLF, blank lines and a last line with no end", async () => {
  expect(await read('\ufeff{"a":"é"}\r\n\r\n  \n[2]')).toEqual([{ value: { a: "é" } }, { value: [2] }]);
});

test("reports a line that is too long, not JSON or not UTF-8, and reads the next", async () => {
  const bytes = Buffer.concat([
    Buffer.from('"12345678"\n"123456789"\n{sk-key\n"'),
    Buffer.from([0xff]),
    Buffer.from('"\n1\n'),
  ]);
  expect(await read(bytes, 4, 10)).toEqual([
    { value: "12345678" },
    { problem: expect.stringContaining("11 bytes and the limit is 10") },
    { problem: expect.not.stringContaining("sk-key") },
    { problem: expect.stringContaining("UTF-8") },
    { value: 1 },
  ]);
});

test("any string crosses as one line, however the bytes are split", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyString), fc.integer({ min: 1, max: 40 }), async (texts, size) => {
      const lines = texts.map((text) => formatLine({ text }));
      for (const line of lines) expect(line).toMatch(/^[^\n\r\u0085\u2028\u2029]*\n$/);
      expect(await read(lines.join(""), size)).toEqual(texts.map((text) => ({ value: { text } })));
    }),
    fuzz,
  ));

test("after any lines at all, the bridge has written only protocol and still answers", () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const fields = ["protocol", "options", "settings", "callbacks", "name", "input", "scope", "events", "id"];
  const message = fc.record(
    {
      jsonrpc: fc.constant("2.0"),
      id: fc.oneof(fc.nat(3), value),
      method: fc.oneof(fc.constantFrom("initialize", "list", "call", "cancel", "constructor", "__proto__"), value),
      params: fc.oneof(fc.dictionary(fc.constantFrom(...fields), fc.oneof(fc.constantFrom(1, "echo"), value)), value),
      result: value,
    },
    { requiredKeys: [] },
  );
  const line = fc.oneof(
    fc.uint8Array(),
    fc.oneof(anyString, fc.json(), message.map(JSON.stringify)).map((text) => Buffer.from(text)),
  );
  const echo = { name: "echo", call: async (input) => ({ ok: true, text: input, data: null }) };
  const bridge = { name: "fuzz", version: "0", open: () => ({ tools: [echo], close: async () => {} }) };

  return fc.assert(
    fc.asyncProperty(fc.array(line), anyString, async (noise, text) => {
      const wellFormed = [
        { id: "handshake", method: "initialize", params: { protocol: 1 } },
        { id: "last", method: "call", params: { name: "echo", input: text } },
      ].map((request) => Buffer.from(formatLine({ jsonrpc: "2.0", ...request })));
      const bytes = Buffer.concat([...noise.flatMap((part) => [part, Buffer.from("\n")]), ...wellFormed]);
      const written = [];
      await serve(bridge, { input: inChunks(bytes, 64), write: (output) => written.push(JSON.parse(output)) });
      expect(written.filter(({ jsonrpc, error }) => jsonrpc !== "2.0" || error?.code === rpcCodes.internal)).toEqual(
        [],
      );
      expect(written.find(({ id }) => id === "last").result.text).toBe(text);
    }),
    fuzz,
  );
});
