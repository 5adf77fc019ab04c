import { createBrowsing, createSecrets } from "../browse/index.ts";
import { createBrowserHost } from "../chromium/index.ts";
import { type Page, parseUrl } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { createFinder } from "../find/index.ts";
import { createNetwork } from "../network/index.ts";
import { createOffsetCheck, createPageCache, createReader } from "../read/index.ts";
import { createSearch } from "../search/index.ts";
import { createIndexedSites } from "../site/index.ts";
import { type CallContext, checkOptions, DEFAULT_SCOPE, lazy } from "../support/index.ts";
import type { ToolCallOptions, ToolDefinition } from "../tools/index.ts";
import {
  askUserTool,
  browserTool,
  createCalls,
  createViews,
  failure,
  presentTool,
  toWebTool,
  unknownTool,
  webFetchTool,
  webSearchTool,
} from "../tools/index.ts";
import { createToolkitFormats } from "./formats.ts";
import { methodOptions } from "./method-options.ts";
import { parseOptions, type ToolName, type WebToolsOptions } from "./options.ts";
import { createRefiners } from "./refiners.ts";
import { createIndexHolder } from "./site-index.ts";
import { crawl, createCrawlParts, index, indexSearch, map } from "./sites.ts";
import type { ReadAsOptions, WebTools } from "./types.ts";

/** Makes a toolkit. It does no I/O until the first call, and works with no options. */
export function createWebTools(options?: WebToolsOptions): WebTools {
  const settings = parseOptions(options);
  const { limits } = settings;
  const browserOptions = settings.browser || {};
  const calls = createCalls(limits.timeoutMs, settings.onEvent);
  const { runCall } = calls;

  const network = createNetwork(settings.network ?? {}, limits);
  const secrets = createSecrets(browserOptions.secrets);
  const browserHost = settings.browser === false ? undefined : createBrowserHost(browserOptions, network, limits);
  const cache = settings.cache === false ? undefined : createPageCache(settings.cache, limits);
  const formats = createToolkitFormats(settings);
  const readerParts = {
    formats,
    network,
    limits,
    cache,
    checkOffsets: createOffsetCheck(),
    browserHost,
    render: browserOptions.render ?? "auto",
    obeysRobots: settings.network?.robots ?? false,
    rendersByScope: browserOptions.userDataDir !== undefined || browserOptions.shareCookies === true,
    secrets,
  };
  const reader = createReader(readerParts);
  const refiners = createRefiners(settings);
  const finder = createFinder(refiners.load);
  const crawlParts = createCrawlParts(readerParts, settings.network?.robots);
  const indexHolder = createIndexHolder(settings.index);
  /** A profile lasts, while a scope's tabs and their logins end with the toolkit. */
  const browserLogin = async ({ scope, owner }: CallContext): Promise<string | undefined> => {
    if (!readerParts.rendersByScope) return undefined;
    const login = await browserHost?.loginOf(scope);
    return JSON.stringify([browserOptions.userDataDir ?? owner, scope, login?.key]);
  };
  const indexed = createIndexedSites({ ...crawlParts, browserLogin }, indexHolder.open);
  const search = createSearch({
    option: settings.search,
    network,
    browserHost,
    limits,
    cache: cache !== undefined,
    searchIndex: indexSearch(indexed, finder),
  });
  const siteParts = { ...crawlParts, indexed, reader, finder, loadRefiners: refiners.load };
  const views = createViews({ finder, model: settings.model, maxChars: limits.maxChars, links: settings.links });
  const browsing = createBrowsing({
    host: browserHost,
    settings: browserOptions,
    limits,
    secrets,
    readUrl: (url, headers, context) => reader.read(url, { headers }, context),
  });

  /** Whatever the browser does may change who is signed in. */
  const runBrowserCall: typeof runCall = (callOptions, work, subject) =>
    runCall(callOptions, work, subject).finally(() => {
      if (readerParts.rendersByScope) cache?.dropSignedIn(callOptions?.scope || DEFAULT_SCOPE);
    });

  const definitions: Record<ToolName, () => ToolDefinition<unknown>> = {
    web_fetch: () => webFetchTool(reader, views, siteParts),
    web_search: () => webSearchTool({ search, reader, indexed, finder, limits, links: views.links }),
    browser: () => browserTool({ browsing, options: browserOptions, limits, views }),
    ask_user: () => askUserTool(settings.ask, limits.maxChars),
  };
  const tools = settings.tools.map((kind) => {
    const definition = { ...definitions[kind](), name: settings.names?.[kind] ?? kind };
    return { ...toWebTool(definition, kind === "browser" ? runBrowserCall : runCall, limits.maxChars), kind };
  });

  const close = lazy(async () => {
    calls.close();
    cache?.clear();
    finder.clear();
    await Promise.all([browserHost?.close(), network.close(), refiners.close(), formats.close(), indexHolder.close()]);
  });

  return {
    tools: [...tools],
    limits: Object.freeze(limits),
    searchProviders: search.providers,
    browser: browsing.api((options, work) => runBrowserCall(options, work, { tool: "browser" })),
    async call(name: string, input: unknown, callOptions?: ToolCallOptions) {
      // Application code may keep using a tool's usual name after the model has been given another.
      const tool = tools.find((offered) => offered.name === name) ?? tools.find(({ kind }) => kind === name);
      if (tool) return tool.call(input, callOptions);
      if (!Object.hasOwn(definitions, name)) return unknownTool(name, tools);
      const message = `The tool "${name}" is not offered here. The developer can add it to the \`tools\` option.`;
      return failure(new WebToolsError("invalid_input", message), limits.maxChars);
    },
    async read(url, given) {
      const readOptions = checkOptions("read", methodOptions.read, given);
      const read = (context: CallContext): Promise<Page> =>
        reader.read(parseUrl(String(url ?? "")), { ...readOptions, continuing: readOptions.allowStale }, context);
      const page = await runCall(readOptions, read, { tool: "read", url });
      // The cache still holds these, so the caller gets copies to change as it likes.
      return { ...page, ...structuredClone({ links: page.links, anchors: page.anchors, structure: page.structure }) };
    },
    async readAs(url: string | URL, schema: object, given?: ReadAsOptions) {
      const readOptions = checkOptions("readAs", methodOptions.readAs, given);
      const parts = { reader, finder, model: settings.model };
      const read = async (context: CallContext) => {
        const { readAs } = await import("../read-as/index.ts");
        return readAs(parseUrl(String(url ?? "")), schema, readOptions, parts, context);
      };
      return runCall(readOptions, read, { tool: "readAs", url });
    },
    crawl: (urls, crawlOptions = {}) => crawl(urls, crawlOptions, crawlParts, runCall),
    index: (urls, indexOptions) => index(urls, indexOptions, { crawl: crawlParts, indexed }, runCall),
    map: (url, mapOptions = {}) => map(url, mapOptions, siteParts, runCall),
    async search(query, given) {
      const searchOptions = checkOptions("search", methodOptions.search, given);
      return runCall(searchOptions, (context) => search.search(query, searchOptions, context), { tool: "search" });
    },
    present: (content, input, callOptions) =>
      toWebTool(presentTool(content, views, readerParts), runCall, limits.maxChars).call(input, callOptions),
    close,
    [Symbol.asyncDispose]: close,
  };
}
