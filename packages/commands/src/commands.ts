import {
  type CallOptions,
  type SearchResult,
  type WebTool,
  type WebTools,
  WebToolsError,
  type WebToolsOptions,
} from "@webtools/core";
import {
  type AdapterOptions,
  bindTools,
  disposable,
  fitMessage,
  oneLine,
  pagedView,
  untrustedText,
} from "@webtools/core/adapter";

const SEARCH_HITS = 5;

export interface CommandContext extends Pick<CallOptions, "signal" | "scope"> {
  /** What the loop is trying to answer. A long result is cut down against it. */
  question?: string;
  /** The room for the result. By default the toolkit's `limits.maxChars`. */
  maxChars?: number;
  /** The same object throughout one run of the loop. Without a `scope`, each run has its own. */
  run?: object;
}

/** Something that a text model can do, given one line of text. */
export interface Command {
  /** One word. */
  name: string;
  /** What to write after the name, such as `search term`. */
  argument: string;
  description: string;
  /** The observation. In the loop, an error that it throws becomes the observation. */
  run(argument: string, context?: CommandContext): string | Promise<string>;
}

/**
 * `search` and `bing_search`, `scrape` and `ask`, for a toolkit that offers `web_search`, `web_fetch` and `ask_user`.
 * Their failures are text. They reject only when cancelled.
 */
export function webTools(
  webOrOptions?: WebTools | WebToolsOptions,
  options?: AdapterOptions,
): Command[] & AsyncDisposable {
  const { web, tools, scopeOf, close } = bindTools(webOrOptions, options);
  const [searchTool, fetchTool, askTool] = ["web_search", "web_fetch", "ask_user"].map((kind) =>
    tools.find((tool) => tool.kind === kind),
  );
  const scoped = (context: CommandContext = {}): CommandContext => ({
    ...context,
    scope: context.scope || scopeOf(context.run && { keys: [context.run] }),
  });
  // Whoever has chosen providers without Bing has not agreed to send it queries.
  const bing = web.searchProviders.find((name) => name === "bing");
  const commands: (Command | undefined)[] = [
    searchTool && {
      name: "search",
      argument: "search term",
      description: "Searches the web. Gives the rank, URL, title and snippet of each hit.",
      run: (term, context) => search(web, term, undefined, scoped(context)),
    },
    searchTool && {
      name: "bing_search",
      argument: "search term",
      description: bing ? "Searches with Bing only, for a second opinion." : "The same as search.",
      run: (term, context) => search(web, term, bing, scoped(context)),
    },
    fetchTool && {
      name: "scrape",
      argument: "http address",
      description: "Reads a page or PDF. After the address you may add words to look for, or offset=N to read on.",
      run: (argument, context) => scrape(fetchTool, argument, scoped(context)),
    },
    askTool && {
      name: "ask",
      argument: "question",
      description: "Asks the person, for a choice or a fact that only they have.",
      async run(question, context) {
        const { signal, scope } = scoped(context);
        return (await askTool.call({ question }, { signal, scope })).text;
      },
    },
  ];
  return disposable(
    commands.filter((command) => command !== undefined),
    close,
  );
}

async function search(
  web: WebTools,
  term: string,
  provider: string | undefined,
  { signal, scope, maxChars: room = web.limits.maxChars }: CommandContext,
): Promise<string> {
  const maxChars = Math.min(room, web.limits.maxChars);
  try {
    const response = await web.search(term, { limit: SEARCH_HITS, provider, signal, scope });
    const { results, notes = [] } = response;
    const opening = results.length > 0 ? "Results" : "No results";
    const header = fitMessage(`${opening} from ${response.provider}. ${notes.join(" ")}`, Math.floor(maxChars / 4));
    const show = (list: string): string => pagedView(untrustedText(list), header, { offset: 0, maxChars }).text;
    return show(listHits(results, maxChars - show("").length));
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof WebToolsError)) throw error;
    return fitMessage(`search failed with error: ${error.message}`, maxChars);
  }
}

/** `[{rank url title snippet} …]`. URLs stay whole: the words shrink first, then the last hits go. */
function listHits(results: SearchResult[], maxChars: number): string {
  const write = (wordChars: number): string => {
    const hits = results.map(({ url, title, snippet }, at) =>
      `${at + 1} ${url} ${oneLine(`${title} ${snippet}`, wordChars)}`.trimEnd(),
    );
    return `[${hits.map((hit) => `{${hit}}`).join(" ")}]`;
  };
  const spareChars = maxChars - write(0).length;
  if (results.length > 1 && spareChars < 30 * results.length) return listHits(results.slice(0, -1), maxChars);
  return write(Math.max(0, Math.floor(spareChars / Math.max(1, results.length)) - 1));
}

async function scrape(tool: WebTool, argument: string, context: CommandContext): Promise<string> {
  const { signal, scope, question, maxChars } = context;
  const [, url = "", rest = ""] = /^\s*(\[.{0,500}?\]\(\S*\)|"[^"]*"|\S*)\s*(.*)$/s.exec(argument) ?? [];
  const offset = /^offset[=:\s]+(\d+)\]?$/i.exec(rest.trim())?.[1];
  const read = (input: object): ReturnType<WebTool["call"]> =>
    tool.call({ url, max_chars: maxChars, ...input }, { signal, scope });
  if (rest) return (await read(offset ? { offset } : { query: rest })).text;

  const whole = await read({});
  if (!whole.ok || !question || !Object.hasOwn(Object(whole.data), "nextOffset")) return whole.text;
  const best = await read({ query: question });
  return best.ok && Object(best.data).passages?.length > 0 ? best.text : whole.text;
}
