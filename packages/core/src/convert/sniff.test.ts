import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { sniff } from "./sniff.ts";

const PNG = Buffer.from(`89504e470d0a1a0a0000000d49484452${"00".repeat(21)}49444154`, "hex");
const ZIP = zipSync({ "a.txt": Buffer.from("Some words. ".repeat(9)) });

test.each([
  ["\n<!-- saved --><!DOCTYPE HTML><p>a", "text/plain", "/a", "html"],
  ["<p>a</p>", "", "/a", "html"],
  ["<html><p>Sign in", "application/pdf", "/a.pdf", "html"],
  ['<?xml version="1.0"?><html xmlns="x">', "application/xml", "/a", "html"],
  ["<p>a</p>", "application/xhtml+xml", "/a", "html"],
  ["<b> makes text bold", "text/plain", "/a", "text"],
  ["<html>{{ body }}</html>", "text/plain", "/layout.hbs", "text"],
  ["%PDF-1.7\n", "text/html", "/a", "pdf"],
  ['{"a": "<b>x</b>"}', "text/html", "/a", "json"],
  ["{}", "application/ld+json; charset=utf-8", "/a", "json"],
  ['<?xml version="1.0"?>\n<rss version="2.0">', "text/html", "/feed", "xml"],
  ['<p align="center">Logo</p>\n\n# Title', "text/plain", "https://example.com/README.md?raw", "markdown"],
  ["a;b\n1;2", "application/vnd.ms-excel", "/A.CSV", "csv"],
  ["const a = 1;", "video/mp2t", "/a.ts", "text"],
  [ZIP, "text/html", "/download", "office"],
  [ZIP.subarray(0, 60), "application/zip", "/a.XLSX", "office"],
  ["BMW für Köln", "", "/a", "text"],
  ["Warning: no session\n%PDF-1.7\n", "application/octet-stream", "/a", "pdf"],
  ["A PDF starts with %PDF-1.7\n", "text/plain", "/a", "text"],
  ["{\\rtf1 Hello}", "application/msword", "/a.doc", "office"],
  ["<table><tr><td>1", "application/vnd.ms-excel", "/a.xls", "html"],
  ['{\n "cells": [\n  {', "application/json", "/a", "notebook"],
  ["a: 1", "application/yaml", "/a", "text"],
])("%j sent as %j at %s is %s", async (body, type, location, kind) => {
  expect((await sniff(Buffer.from(body), type, location)).kind).toBe(kind);
});

test.each([
  [PNG, "image/png", "image/png"],
  [PNG, "text/html", "image/png"],
  [ZIP, "application/octet-stream", "application/zip"],
  [Buffer.from("<svg></svg>"), "image/svg+xml", "image/svg+xml"],
  [Buffer.from([0, 1, 2, 3, 0, 0, 9, 4]), "application/octet-stream", "application/octet-stream"],
])("what is not text is refused by name (%#)", async (body, type, name) => {
  await expect(sniff(body, type, "/a.zip")).rejects.toThrow(
    expect.objectContaining({ code: "unsupported_content", message: expect.stringContaining(name) }),
  );
});
