import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createWebTools, type WebTools, type WebToolsOptions } from "@webtools/core";
import { dataPath } from "../data.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";

export interface BenchPage {
  url: string;
  html: string;
  lang?: string;
  questions: { q: string; answers: string[] }[];
  /** A person's summary. */
  reference: string;
}

export const QUESTION_SETS = ["covidqa", "xquad", "cdcfaq", "nq-qasper"];
const DEBIAN_DOCS = "/usr/share/doc";

const parseLines = <T>(text: string): T[] =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export function readSet(name: string): BenchPage[] {
  return parseLines(gunzipSync(readFileSync(dataPath("passages", "dev", `${name}.jsonl.gz`))).toString());
}

/** Model-labelled questions on Debian's python3-doc, postgresql-doc-15 and sqlite3-doc. */
export function readManuals(part: "held-out" | "tuning" | "tables"): BenchPage[] {
  const lines = readFileSync(join(import.meta.dirname, `manuals-${part}.jsonl`), "utf8");
  return parseLines<{ page: string; question: string; answers: string[] }>(lines).map(
    ({ page, question, answers }) => ({
      url: `http://localhost/${page}`,
      html: readFileSync(join(DEBIAN_DOCS, page), "utf8"),
      questions: [{ q: question, answers }],
      reference: "",
    }),
  );
}

export interface ServedPages {
  web: WebTools;
  /** Serves a page on loopback, under its real path so that the header costs what it would, and gives its address. */
  publish(page: BenchPage): string;
  /** The text and data of `web_fetch`. */
  fetch(input: object): Promise<{ text: string; data: Record<string, unknown> }>;
  close(): Promise<void>;
}

export async function openSite(options: WebToolsOptions = {}): Promise<ServedPages> {
  const bodies = new Map<string | undefined, string>();
  const server = await listen((request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(bodies.get(request.url));
  });
  const web = createWebTools({ browser: false, network: LOOPBACK_ONLY, ...options });
  return {
    web,
    publish({ url, html }) {
      const { pathname } = new URL(url);
      bodies.set(pathname, html);
      return server.origin + pathname;
    },
    async fetch(input) {
      const result = await web.call("web_fetch", input);
      if (!result.ok) throw new Error(result.text);
      return { text: result.text, data: result.data as Record<string, unknown> };
    },
    async close() {
      await web.close();
      server[Symbol.dispose]();
    },
  };
}
