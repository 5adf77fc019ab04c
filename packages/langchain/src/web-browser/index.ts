import { AsyncLocalStorage } from "node:async_hooks";
import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { StringOutputParser } from "@langchain/core/output_parsers";
import type { RunnableConfig } from "@langchain/core/runnables";
import { Tool } from "@langchain/core/tools";
import {
  createWebTools,
  type Embedder,
  type ErrorCode,
  type Page,
  type ReadOptions,
  type WebTools,
  WebToolsError,
} from "@webtools/core";
import { fromEmbeddings } from "../models.ts";
import { splitInput } from "./input.ts";
import { type ReadSetup, readingFor, type WebBrowserArgs } from "./options.ts";
import { promptFor } from "./prompt.ts";

/** How the failures of LangChain's class begin, which callers may test for. */
const FAILURE_OPENINGS: Partial<Record<ErrorCode, string>> = {
  invalid_input: "TypeError: Invalid URL.",
  network: "TypeError: fetch failed.",
  unsupported_content: "Error: returned page was not utf8.",
};

/** Stops the call that is being served. One embedder serves all calls, because core caches its vectors. */
const currentCall = new AsyncLocalStorage<AbortController>();

/** Takes the place of LangChain's `WebBrowser`: summarises a page, or finds something on it, with one model call. */
export class WebBrowser extends Tool implements AsyncDisposable {
  static override lc_name(): string {
    return "WebBrowser";
  }

  override get lc_namespace(): string[] {
    return [...super.lc_namespace, "webbrowser"];
  }

  name = "web-browser";
  description =
    'Finds something on a web page or summarizes it. The input is two quoted parts with a comma between: "one http or https URL","what to find on the page, or an empty string for a summary".';

  private readonly args: WebBrowserArgs;
  private readonly reading: ReadSetup;
  private readonly web: WebTools;
  private readonly embedder: Embedder;

  constructor(args: WebBrowserArgs) {
    super(args);
    this.args = args;
    this.reading = readingFor(args);
    this.web = createWebTools(this.reading.toolkit);
    this.embedder = stoppingOnFailure(fromEmbeddings(args.embeddings));
  }

  /** A page that cannot be read gives a message. Failures of the model and the embeddings are thrown. */
  async _call(input = "", runManager?: CallbackManagerForToolRun, config?: RunnableConfig): Promise<string> {
    const { url, task } = splitInput(input);
    const signal = AbortSignal.any([config?.signal, this.reading.signal].filter((given) => given !== undefined));
    const scope = config?.configurable?.thread_id?.toString();
    let page: Page;
    try {
      // What is looked for may stand in a menu or a footer, which a summary does better without.
      page = await this.read(url, { view: task ? "full" : "main", signal, scope });
    } catch (error) {
      config?.signal?.throwIfAborted();
      return describeFailure(error);
    }

    const { model, textSplitter } = this.args;
    const failed = new AbortController();
    const tools = { embedder: this.embedder, textSplitter, signal: AbortSignal.any([signal, failed.signal]) };
    const prompt = await currentCall.run(failed, () => promptFor(page, task, tools));
    return new StringOutputParser().invoke(await model.invoke(prompt, { callbacks: runManager?.getChild(), signal }));
  }

  /** Releases the connections and any browser now. A process can exit without it. */
  close(): Promise<void> {
    return this.web.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  private async read(url: string, given: ReadOptions): Promise<Page> {
    const options = { ...given, headers: this.reading.headers };
    try {
      return await this.web.read(url, options);
    } catch (error) {
      // Models add final slashes. LangChain's class drops them all, which breaks the addresses that need one.
      const isMissing = error instanceof WebToolsError && error.status === 404;
      if (isMissing && url.endsWith("/")) return this.web.read(url.slice(0, -1), options);
      throw error;
    }
  }
}

/** Core goes on without an embedder that fails, where LangChain's class throws its error. */
function stoppingOnFailure(embedder: Embedder): Embedder {
  return {
    embed: (texts, options) =>
      embedder.embed(texts, options).catch((error: unknown) => {
        if (!options.signal.aborted) currentCall.getStore()?.abort(error);
        throw error;
      }),
  };
}

function describeFailure(error: unknown): string {
  if (!(error instanceof WebToolsError)) return String(error);
  if (error.code === "http_status" && error.status) return `Error: http response ${error.status}`;
  return `${FAILURE_OPENINGS[error.code] ?? "Error:"} ${error.message}`;
}
