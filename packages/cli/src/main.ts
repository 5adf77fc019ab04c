import { createWebTools, WebToolsError } from "@webtools/core";
import { failure } from "@webtools/core/adapter";
import manifest from "../package.json" with { type: "json" };
import { optionsOf, parseArguments } from "./arguments.ts";
import { runCommand } from "./commands.ts";
import { doctor } from "./doctor.ts";
import { fetchPages } from "./fetch.ts";
import { HELP } from "./help.ts";
import { clearProgress, printResult, showProgress } from "./output.ts";

/** Runs the command line and resolves to the exit code. */
export async function main(argv: string[]): Promise<number> {
  // A reader such as `head` may leave early, which is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  try {
    return await dispatch(argv, interrupt.signal);
  } catch (error) {
    clearProgress();
    if (interrupt.signal.aborted) return 130;
    if (!(error instanceof WebToolsError)) throw error;
    return printResult(failure(error, Number.POSITIVE_INFINITY), { json: argv.includes("--json") });
  }
}

async function dispatch(argv: string[], signal: AbortSignal): Promise<number> {
  const invocation = parseArguments(argv);
  const { command, flags } = invocation;
  if (command === "help" || command === "version") {
    console.log(command === "help" ? HELP : manifest.version);
    return 0;
  }
  if (command === "browser") return (await import("./browser/start.ts")).runBrowserCommand(invocation, argv);
  const options = optionsOf(flags);
  if (command === "doctor") return doctor(options, flags.json);
  const web = createWebTools(options);
  try {
    if (command === "crawl") return await (await import("./crawl/index.ts")).crawl(web, invocation, signal);
    if (command === "index")
      return await (await import("./crawl/index-command.ts")).indexCommand(web, options.index, invocation, signal);
    const callOptions = { signal, onEvent: showProgress };
    if (command === "fetch") return await fetchPages(web, invocation, callOptions);
    return printResult(await runCommand(web, invocation, callOptions), flags);
  } finally {
    await web.close();
  }
}
