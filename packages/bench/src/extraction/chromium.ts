// Chromium applies all of a page's CSS, so the words that only one reading has show what the plain one gets wrong.
import { globSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { createWebTools, type WebTools } from "@webtools/core";
import { round } from "../figures.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";
import { liveSites } from "../sites/live.ts";
import { folderOf, type ManualName, serveManual } from "../sites/manuals.ts";
import { hashPoint } from "./corpus.ts";
import { markdownToText } from "./plain-text.ts";

const MANUALS: ManualName[] = ["python", "postgres", "sqlite", "django", "apache", "mkdocs"];
const PAGES_PER_SITE = 20;
const SHOWN_WORDS = 12;

const wordsOf = (markdown: string): string[] => markdownToText(markdown).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of `words` that `others` lacks, each counted as often as it stands. */
function surplus(words: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const word of others) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    return count <= 0;
  });
}

async function compareSite(readers: Record<string, WebTools>, site: string, urls: string[]): Promise<object> {
  const differing: Record<string, number> = {};
  let total = 0;
  for (const url of urls) {
    const { markdown } = await (readers.webtools as WebTools).read(url, { view: "full", render: "always" });
    const rendered = wordsOf(markdown);
    total += rendered.length;
    for (const [name, web] of Object.entries(readers)) {
      const plain = wordsOf((await web.read(url, { view: "full", render: "never" })).markdown);
      const [extra, missing] = [surplus(plain, rendered), surplus(rendered, plain)];
      differing[name] = (differing[name] ?? 0) + extra.length + missing.length;
      if (!process.env.WEBTOOLS_BENCH_VERBOSE || name !== "webtools" || extra.length + missing.length === 0) continue;
      const list = (words: string[]): string => `${words.length}: ${words.slice(0, SHOWN_WORDS).join(" ")}`;
      console.log(`${url}\n  only plain ${list(extra)}\n  only rendered ${list(missing)}`);
    }
  }
  const shares = Object.entries(differing).map(([name, count]) => [`${name}, %`, round((100 * count) / total, 2)]);
  return { site, pages: urls.length, words: total, ...Object.fromEntries(shares) };
}

/** `before` is an older build's `core/dist/index.js`, to read the same pages. */
export async function compareWithChromium(sample: number, before: string | undefined): Promise<void> {
  const options = { network: LOOPBACK_ONLY, limits: { timeoutMs: 120_000 } };
  await using webtools = createWebTools(options);
  const readers: Record<string, WebTools> = { webtools };
  if (before) readers["older build"] = (await import(before)).createWebTools(options);
  const pick = (paths: string[]): string[] =>
    paths.sort((a, b) => hashPoint(a) - hashPoint(b)).slice(0, Math.ceil(PAGES_PER_SITE * sample));

  const rows: object[] = [];
  for (const name of MANUALS) {
    using server = await listen(serveManual(name));
    const folder = folderOf(name);
    const pages = globSync(`${folder}/**/*.html`).filter((file) => !readFileSync(file, "utf8").includes('"refresh"'));
    const urls = pick(pages.map((file) => relative(folder, file))).map((path) => `${server.origin}/${path}`);
    rows.push(await compareSite(readers, name, urls));
  }
  using live = await liveSites();
  for (const name of ["wiki", "shop"]) {
    const { start } = await live.serve(name);
    const paths = (await webtools.map(start)).pages.map(({ url }) => url.slice(start.length));
    rows.push(
      await compareSite(
        readers,
        name,
        pick(paths).map((path) => start + path),
      ),
    );
  }
  console.log("Words that differ between the plain and the rendered reading of the full view");
  console.table(rows);
}
