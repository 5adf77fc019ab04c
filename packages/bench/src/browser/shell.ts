import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createWebTools } from "@webtools/core";
import { LOOPBACK_ONLY as network } from "../loopback.ts";

const BIN = fileURLToPath(new URL("../../../cli/dist/bin.js", import.meta.url));

type Medians = (contenders: (() => Promise<unknown>)[]) => Promise<number[]>;

/** What a warm `webtools browser` command adds to its action, beside a start of Node that does nothing. */
export async function shell(site: string, medians: Medians): Promise<void> {
  const node = (...args: string[]): Promise<unknown> => promisify(execFile)(process.execPath, args);
  const command = (...args: string[]): Promise<unknown> =>
    node(BIN, "browser", ...args, "--session", `bench-${process.pid}`);
  await using web = createWebTools({ tools: ["browser"], network });
  const url = `${site}/counter.html`;
  await web.browser.open(url);
  try {
    await command("open", url, "--options", JSON.stringify({ network }));
    for (const [action, ...operands] of [["snapshot"], ["click", "button"]] as const) {
      const inProcess = (): Promise<unknown> => web.call("browser", { action, target: operands[0] });
      const [whole = 0, alone = 0, bare = 1] = await medians([
        () => command(action, ...operands),
        inProcess,
        () => node("-e", "0"),
      ]);
      const ratio = ((whole - alone) / bare).toFixed(2);
      console.log(
        `A warm ${action} takes ${whole} ms from a shell and ${alone} ms in the process: it adds ${ratio} starts of Node, of ${bare} ms (target 2)`,
      );
    }
  } finally {
    await command("close");
  }
}
