import { expect, test } from "vitest";
import { decode, decodeText } from "./charset.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const KOI8 = [0xcd, 0xc9, 0xd2];
const CP1251 = [..."Паром отходит каждые сорок минут"].map((letter) =>
  letter === " " ? 32 : letter.charCodeAt(0) - 848,
);

test.each([
  ["a mark beats the header", bytes([0xef, 0xbb, 0xbf], "é"), "text/html; charset=latin1", "é"],
  ["UTF-16 with a mark", Buffer.from("\ufeff<p>é", "utf16le"), "", "<p>é"],
  ["the header beats the page", bytes("<meta charset=gbk>", KOI8), 'text/html; Charset="KOI8-R"', "мир"],
  ["an unknown label is passed over", bytes("<meta charset=koi8-r>", KOI8), "text/html; charset=none", "мир"],
  ["Latin-1 means Windows-1252", bytes([0x80, 0x93]), "text/html; charset=iso-8859-1", "€“"],
  ["http-equiv", bytes('<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=euc-kr">', [0xc7, 0xd1]), "", "한"],
  ["an XML declaration", bytes('<?xml version="1.0" encoding="koi8-r"?><p>', KOI8), "", "мир"],
  ["a late declaration", bytes(`<!-- ${"x".repeat(5000)} --><meta charset=koi8-r>`, KOI8), "", "мир"],
  ["a declaration in a comment is none", bytes("<!-- <meta charset=koi8-r> -->caf", [0xe9]), "", "café"],
  ["a page that calls itself UTF-16 is not", bytes("<meta charset=utf-16>é"), "", "é"],
  ["undeclared UTF-8, however late", bytes("a".repeat(100_000), "é"), "text/html", "aé"],
  ["valid UTF-8 under a wrong header", bytes("crème"), "text/html; charset=iso-8859-1", "crème"],
  ["UTF-8 with one stray byte", bytes("<meta charset=utf-8>", [0xa0], "crème brûlée"), "", "crème brûlée"],
  ["a price list as Excel saves it", Buffer.from("Item,Price\nTicket for the day,£5", "latin1"), "text/csv", "£5"],
  ["one of three short lines", Buffer.from("sku,price\nA1,£5\nB2,£7", "latin1"), "text/csv", "£5\nB2,£7"],
  ["names as Excel saves them", Buffer.from("1;Señor Muñoz\n2;São Paulo\n3;Køge", "latin1"), "", "São Paulo\n3;Køge"],
  ["undeclared Cyrillic", bytes("<p>", CP1251), "", "сорок минут"],
  ["Cyrillic after many lines of English", bytes("<p>The end of the line.\n".repeat(500), CP1251), "", "сорок минут"],
])("%s", (_name, input, contentType, ending) => {
  expect(decodeText(input, { contentType, isHtml: true }).slice(-ending.length)).toBe(ending);
});

test("only a guess is noted", () => {
  expect(decode(bytes(CP1251)).notes).toEqual([expect.stringContaining("windows-1251 was guessed")]);
  expect(decode(bytes(CP1251), { contentType: "text/plain; charset=windows-1251" }).notes).toEqual([]);
  expect(decode(bytes("plain")).notes).toEqual([]);
});

test("an encoding that the standard withdrew is an error that says so", () => {
  expect(() => decodeText(bytes("a"), { contentType: "text/plain; charset=iso-2022-kr" })).toThrow(/encoding/);
});
