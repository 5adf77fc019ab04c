// The server and a toolkit in one process of their own, so that both have the same warm code and threads. See server.ts.
import { openSync, writeSync } from "node:fs";
import { devNull } from "node:os";
import { createWebTools } from "@webtools/core";
import { serve } from "@webtools/server";
import { LOOPBACK_ONLY } from "../loopback.ts";
import { heapMbAfterCollection } from "./heap.ts";
import { type HostRequest, readAll } from "./server-load.ts";

const options = { browser: false, network: LOOPBACK_ONLY, limits: { timeoutMs: 300_000 } } as const;
const web = createWebTools(options);
const nowhere = openSync(devNull, "w");
const log = (line: object): unknown => writeSync(nowhere, `${JSON.stringify(line)}\n`);
const server = await serve(options, { port: 0, token: "bench", log });

async function answer(request: HostRequest): Promise<unknown> {
  if (request === "heap") return heapMbAfterCollection();
  if (request === "cpu") return (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  return readAll(request, async (url) => (await web.call("web_fetch", { url })).text);
}

process.on("message", async (request: HostRequest) => process.send?.(await answer(request)));
process.on("disconnect", () => process.exit());
process.send?.(server.url);
