import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { round } from "../figures.ts";
import { listen } from "../loopback.ts";
import { CLIENTS, type HostRequest, readAll } from "./server-load.ts";

const SAMPLE = 0.2;
const ROUNDS = 4;
const TARGET = 0.8;

interface PageSet {
  name: string;
  origin: string;
  count: number;
  readsPerRound: number;
}

/** `POST /tools/web_fetch` beside the same call in process, under addresses that never repeat. */
export async function server(): Promise<void> {
  const corpus = fork(new URL("./corpus-server.ts", import.meta.url), [String(SAMPLE)]);
  const [real] = (await once(corpus, "message")) as [{ origin: string; count: number }];
  using small = await listen(({ url = "" }, response) => {
    const paragraph = `<p>Crossing ${url.split("/")[1]} leaves the north quay at noon, and takes an hour.</p>`;
    response.writeHead(200, { "content-type": "text/html" }).end(`<title>Ferry</title>${paragraph.repeat(60)}`);
  });
  const host = await startHost();
  try {
    const rows = {
      ...(await compare(host, { name: "Corpus", ...real, readsPerRound: 1000 })),
      ...(await compare(host, { name: "4 KB pages", origin: small.origin, count: 500, readsPerRound: 5000 })),
    };
    console.log(
      `\nThe server with ${CLIENTS} clients at once. Its target is ${TARGET} of the library's pages a second`,
    );
    console.table(rows);
  } finally {
    host.close();
    corpus.disconnect();
  }
}

async function startHost() {
  const child = fork(new URL("./server-host.ts", import.meta.url));
  const [origin] = await once(child, "message");
  const agent = new Agent({ keepAlive: true, maxFreeSockets: CLIENTS });
  return {
    async ask<Answer>(question: HostRequest): Promise<Answer> {
      child.send(question);
      return (await once(child, "message"))[0];
    },
    async post(url: string): Promise<string> {
      const options = { method: "POST", agent, headers: { authorization: "Bearer bench" } };
      const [response] = await once(
        request(`${origin}/tools/web_fetch`, options).end(JSON.stringify({ url })),
        "response",
      );
      return ((await json(response)) as { text: string }).text;
    },
    close() {
      agent.destroy();
      child.disconnect();
    },
  };
}

/** The two take turns, so that a busy moment falls on both. Each reply must equal the library's for that page. */
async function compare(host: Awaited<ReturnType<typeof startHost>>, pages: PageSet): Promise<object> {
  const { name, origin, count, readsPerRound } = pages;
  let serial = 1_000_000;
  const urlsOf = (length: number): string[] =>
    Array.from({ length }, (_, n) => `${origin}/${n % count}/?read${serial++}`);
  const sides = {
    library: { read: (urls: string[]) => host.ask<string[]>(urls), ms: 0, cpuMs: 0, wrong: 0 },
    server: { read: (urls: string[]) => readAll(urls, host.post), ms: 0, cpuMs: 0, wrong: 0 },
  };
  // The warm-up also fills the caches, which are bounded.
  const expected = await sides.library.read(urlsOf(readsPerRound));
  await sides.server.read(urlsOf(readsPerRound));
  const heapsMb = [await host.ask<number>("heap")];

  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const side of turn % 2 ? [sides.server, sides.library] : [sides.library, sides.server]) {
      const [cpuBefore, start] = [await host.ask<number>("cpu"), performance.now()];
      const digests = await side.read(urlsOf(readsPerRound));
      side.ms += performance.now() - start;
      side.cpuMs += (await host.ask<number>("cpu")) - cpuBefore;
      side.wrong += digests.filter((digest, place) => digest !== expected[place]).length;
    }
    heapsMb.push(await host.ask<number>("heap"));
  }

  const calls = ROUNDS * readsPerRound;
  const rowOf = ({ ms, cpuMs, wrong }: typeof sides.server): object => ({
    calls,
    "pages/s": round((1000 * calls) / ms, 1),
    "of the library": round(sides.library.ms / ms, 2),
    "CPU ms a page": round(cpuMs / calls, 2),
    wrong,
  });
  return {
    [`${name}, library`]: rowOf(sides.library),
    [`${name}, server`]: { ...rowOf(sides.server), "heap MB by round": heapsMb.map((mb) => round(mb)).join(" ") },
  };
}
