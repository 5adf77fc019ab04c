import { parseDocument } from "htmlparser2";
import { extract } from "../../../core/src/extract/index.ts";
import { readCorpus } from "./corpus.ts";

const PASSES = 3;

interface TimedPage {
  html: string;
  url: string;
}

/** Milliseconds of processor time for each page, on all threads of the process. */
export interface Speed {
  parsingMs: number;
  extractionMs: number;
}

function timePass(pages: TimedPage[], tool: (page: TimedPage) => unknown): number {
  const start = process.cpuUsage();
  for (const page of pages) tool(page);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / pages.length;
}

/** Times the shipped model beside a bare parse: the best of three passes each, after one that warms the engine up. */
export async function measureSpeed(sample: number): Promise<Speed> {
  const pages: TimedPage[] = [];
  for await (const { html, url } of readCorpus(sample)) pages.push({ html, url });
  const parsing: number[] = [];
  const extraction: number[] = [];
  for (let pass = 0; pass <= PASSES; pass++) {
    parsing.push(timePass(pages, ({ html }) => parseDocument(html)));
    extraction.push(timePass(pages, ({ html, url }) => extract(html, { url })));
  }
  return { parsingMs: Math.min(...parsing.slice(1)), extractionMs: Math.min(...extraction.slice(1)) };
}
