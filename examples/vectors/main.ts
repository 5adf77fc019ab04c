// `./run example vectors [url question]`: crawls a site into sqlite-vec, and answers from it with citations.
import { DatabaseSync } from "node:sqlite";
import { chunk, createWebTools } from "@webtools/core";
import { loadOptions } from "@webtools/core/adapter";
import { load as loadVectors } from "sqlite-vec";
import { SAMPLE, startHarbourSite } from "../site/index.ts";
import { answer, embed, type RetrievedChunk } from "./models.ts";

const [typedUrl, ...words] = process.argv.slice(2);
if (typedUrl && words.length === 0) {
  console.error("Usage: ./run example vectors [url question]");
  process.exit(2);
}
const question = words.join(" ") || SAMPLE.question;
const site = typedUrl ? undefined : await startHarbourSite();
await using web = createWebTools(site?.options ?? loadOptions());

const [asked = new Float32Array()] = await embed([question]);
// Give it a file's name to keep the store.
using store = new DatabaseSync(":memory:", { allowExtension: true });
loadVectors(store);
store.exec(`CREATE VIRTUAL TABLE chunks USING vec0(
  vector float[${asked.length}] distance_metric=cosine, +url TEXT, +title TEXT, +text TEXT)`);
const insert = store.prepare("INSERT INTO chunks (vector, url, title, text) VALUES (?, ?, ?, ?)");

for await (const { url, page, error } of web.crawl(site?.origin ?? typedUrl ?? "", { maxPages: 200 })) {
  if (error) {
    console.error(`${url}: ${error.message}`);
    continue;
  }
  // Each chunk's URL opens the page at its section.
  const chunks = chunk(page, { maxChars: 1500, pack: true });
  const vectors = await embed(chunks.map(({ headings, text }) => [...headings, text].join("\n")));
  for (const [place, { url: link = url, text }] of chunks.entries())
    insert.run(vectors[place] ?? null, link, page.title, text);
  console.error(`${url}: ${chunks.length} chunks`);
}
await site?.close();

const nearest = store.prepare("SELECT url, title, text FROM chunks WHERE vector MATCH ? AND k = 5 ORDER BY distance");
const sources = nearest.all(asked) as unknown as RetrievedChunk[];
const text = sources.length > 0 ? await answer(question, sources) : "No page could be read.";
console.log(`${text}\n`);
for (const [place, { url, title }] of sources.entries()) {
  if (text.includes(`[${place + 1}]`)) console.log(`[${place + 1}] ${title}: ${url}`);
}
process.exitCode = sources.length > 0 ? 0 : 1;
