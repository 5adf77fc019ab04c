// Serves a sample of the corpus from a process of its own, so that serving costs the readers nothing.
import { readCorpus } from "../extraction/corpus.ts";
import { listen } from "../loopback.ts";

const pages: Buffer[] = [];
for await (const { html } of readCorpus(Number(process.argv[2]))) pages.push(Buffer.from(html));

const { origin } = await listen(
  (request, response) => {
    const page = pages[Number(/^\/(\d+)\//.exec(request.url ?? "")?.[1])];
    response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page);
  },
  // The peers keep their event loop busy for so long that the usual limits would cut their connections.
  { keepAliveTimeout: 0, headersTimeout: 0, requestTimeout: 0 },
);
process.send?.({ origin, count: pages.length });
process.on("disconnect", () => process.exit());
