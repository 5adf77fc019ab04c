// `./run playground [--port N]`: shows in a browser what a model would get from a page.
import { once } from "node:events";
import { WebToolsError } from "@webtools/core";
import { runCommand } from "../shared/command.ts";
import { toolkitFor } from "../shared/toolkit.ts";
import { SAMPLE, startHarbourSite } from "../site/index.ts";
import { startPlayground } from "./server.ts";

const USAGE = "Usage: ./run playground [--port <number>] [--allow-private]";

function portOf(args: string[]): number {
  const port = Number(args.length === 0 ? 0 : /^--port[= ](\d+)$/.exec(args.join(" "))?.[1]);
  if (port <= 65_535) return port;
  throw new WebToolsError("invalid_input", `"${args.join(" ")}" is not --port with a number up to 65535.\n${USAGE}`);
}

await runCommand(async (args) => {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  const port = portOf(args.filter((arg) => arg !== "--allow-private"));
  const site = await startHarbourSite();
  try {
    // A fault in WEBTOOLS_OPTIONS should show now, and not at the first read.
    await toolkitFor(site.origin).close();
    const sample = { url: site.origin + SAMPLE.path, query: SAMPLE.question };
    await using playground = await startPlayground({ sample, port, allowsPrivate: args.includes("--allow-private") });
    console.log(`The playground is at ${playground.origin}/ until you press Ctrl-C.`);
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    return 0;
  } finally {
    await site.close();
  }
});
