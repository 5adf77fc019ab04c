import { randomUUID } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { LRUCache } from "lru-cache";
import { createWebTools, type WebTools, WebToolsError, type WebToolsOptions } from "./index.ts";
import { DEFAULT_SCOPE } from "./support/index.ts";
import {
  type AgentRun,
  type CallOptions,
  createRunScopes,
  type InputSchema,
  type PageSettings,
  pageSettingsOf,
  strictSchema,
  type ToolCallOptions,
  type ToolResult,
  type WebTool,
} from "./tools/index.ts";

// For replacements of older tools, which have schemas and layouts of their own.
export { fitMessage, markUntrusted, parseUrl, quoting, untrustedText } from "./content/index.ts";
export { proxyFor } from "./network/index.ts";
export { searchVariables } from "./search/index.ts";
export { contentHash, type IndexedSite, memoryFrontier, type SiteIndex } from "./site/index.ts";
export { describeAge, oneLine, suggestName } from "./support/index.ts";
export {
  diagnose,
  type Finding,
  loadOptions,
  openIndexFile,
  withDefaultIndex,
} from "./toolkit/index.ts";
export {
  type AgentRun,
  CALL_SETTINGS,
  cutLine,
  failure,
  pagedView,
  readInput,
  readSettings,
  stateOutput,
  unknownTool,
} from "./tools/index.ts";

/** The second argument of every adapter's `webTools`. */
export interface AdapterOptions extends PageSettings, Pick<CallOptions, "timeoutMs"> {
  /** The conversation of calls for which the framework names none. By default each run has its own. */
  scope?: string;
  /** Gives the schemas the form that `strict: true` demands of OpenAI and Anthropic: closed, with every field required. */
  strict?: boolean;
  /**
   * Whether the model's API takes images in tool results. When it does not, the model gets a note in their place.
   * By default the adapter decides, as far as its framework shows which API is in use.
   */
  images?: boolean;
}

/** For frameworks that can pause a run until a person approves a call. */
export interface ApprovalOptions {
  /** The names of the tools whose calls must be approved first. */
  needsApproval?: string[];
}

/** A tool whose calls can say which run of the framework they belong to. */
export interface BoundTool extends WebTool {
  call(input: unknown, options?: ToolCallOptions & { run?: AgentRun | undefined }): Promise<ToolResult>;
}

/** A toolkit as one `webTools()` call holds it. */
export interface Binding {
  web: WebTools;
  /** The toolkit's tools. A call that names no scope gets the `scope` option, or else its run's, or else this binding's. */
  tools: BoundTool[];
  /** The scope of a call that names none. */
  scopeOf(run?: AgentRun): string;
  /**
   * Closes what the binding made: the toolkit if it came from options, or else the tabs of its unnamed scopes. A
   * toolkit that was passed in and a scope that was named stay their owner's to close.
   */
  close(): Promise<void>;
}

/** Older ones have long lost their tabs to `browser.maxPages`. */
const MAX_SCOPES_WITH_TABS = 1000;

/** Takes a toolkit, or the options for a new one. */
export function bindTools(webOrOptions: WebTools | WebToolsOptions = {}, options: AdapterOptions = {}): Binding {
  const { headers, include, exclude, timeoutMs } = options;
  // Checked now, so that the developer hears of a mistake, and not the model.
  const settings = { ...pageSettingsOf({ headers, include, exclude }), timeoutMs };
  const web = isToolkit(webOrOptions) ? webOrOptions : createWebTools(webOrOptions);
  // A toolkit made here has no other user, so its unnamed scope, which owns a kept profile, is free to take.
  const ownScope = options.scope || (web === webOrOptions ? randomUUID() : DEFAULT_SCOPE);
  // Whoever gives the unnamed scope a profile has set up a login for all runs to share.
  const { userDataDir, profileScope } = (!isToolkit(webOrOptions) && webOrOptions?.browser) || {};
  const isOneScope = Boolean(options.scope) || (userDataDir !== undefined && profileScope === undefined);
  const scopeOfRun = createRunScopes();
  const withTabs = new LRUCache<string, true>({ maxSize: MAX_SCOPES_WITH_TABS, sizeCalculation: () => 1 });
  const scopeOf = (run?: AgentRun): string => (run && !isOneScope ? scopeOfRun(run) : ownScope);
  return {
    web,
    scopeOf,
    tools: web.tools.map((tool) => ({
      ...tool,
      inputSchema: options.strict ? strictSchema(tool.inputSchema) : tool.inputSchema,
      async call(input, given) {
        const { run, ...call } = given ?? {};
        const scope = call.scope || scopeOf(run);
        if (tool.kind === "browser" && !call.scope) withTabs.set(scope, true);
        const result = await tool.call(input, { ...settings, ...call, scope });
        return options.images === false ? withoutImages(result) : result;
      },
    })),
    close: async () => {
      if (web !== webOrOptions) await web.close();
      else if (!options.scope) await Promise.all([...withTabs.keys()].map((scope) => closeScope(web, scope)));
    },
  };
}

const IMAGE_NOTE = "[Note: The image cannot be sent to this model. Use snapshot or read to see the page.]";

/** A result for an API that takes no images in tool results: a note stands in their place. */
export function withoutImages(result: ToolResult): ToolResult {
  if (!result.ok || !result.images?.length) return result;
  return { ok: true, text: `${result.text}\n${IMAGE_NOTE}`, data: result.data };
}

/** Closes a conversation's tabs. Never rejects, as a toolkit that is closed or has no browser has none to close. */
export async function closeScope(web: WebTools, scope: string): Promise<void> {
  await web.browser.close({ scope }).catch(() => {});
}

/** The tools that need approval. A name that matches none is an error, or a typo would let calls run unapproved. */
export function toolsNeedingApproval(tools: WebTool[], { needsApproval = [] }: ApprovalOptions = {}): Set<string> {
  const names = tools.map(({ name }) => name);
  const unknown = needsApproval.find((name) => !names.includes(name));
  if (unknown === undefined) return new Set(needsApproval);
  throw new WebToolsError(
    "invalid_config",
    `needsApproval names "${unknown}", which is not offered. Choose from: ${names.join(", ")}.`,
  );
}

function isToolkit(value: WebTools | WebToolsOptions): value is WebTools {
  return typeof (value as Partial<WebTools> | null)?.call === "function";
}

/** Lets `await using` close a framework's list or record of tools, by a key that no framework takes for a tool. */
export function disposable<T extends object>(tools: T, close: () => Promise<void>): T & AsyncDisposable {
  return Object.defineProperty(tools, Symbol.asyncDispose, { value: close }) as T & AsyncDisposable;
}

/** A Standard Schema that is also a Standard JSON Schema. */
export interface PassThroughSchema {
  "~standard": {
    version: 1;
    vendor: string;
    types?: { input: Record<string, unknown>; output: Record<string, unknown> };
    validate(value: unknown): { value: Record<string, unknown> };
    jsonSchema: { input(): Record<string, unknown>; output(): Record<string, unknown> };
  };
}

/**
 * Shows the model `schema` but accepts any input, so that core's tolerance and error texts are the same in every
 * framework. Each reader gets a copy, because some frameworks edit the schema in place.
 */
export function passThroughSchema(schema: InputSchema): PassThroughSchema {
  const copy = (): Record<string, unknown> => structuredClone(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "webtools",
      validate: (value) => ({ value: value as Record<string, unknown> }),
      jsonSchema: { input: copy, output: copy },
    },
  };
}

/** An `onEvent` handler that passes on the progress lines alone. */
export function onProgress(report: (message: string) => unknown): NonNullable<CallOptions["onEvent"]> {
  return (event) => (event.type === "progress" ? report(event.message) : undefined);
}

/**
 * Calls a tool, yields its progress lines as they come, and returns its result. `wrap` gives each line the form that
 * the framework wants. Leaving early cancels the call.
 */
export async function* streamCall<Update = string>(
  tool: BoundTool,
  input: unknown,
  options: Omit<CallOptions, "onEvent"> & { run?: AgentRun | undefined } = {},
  wrap: (message: string) => Update = (message) => message as Update,
): AsyncGenerator<Update, ToolResult> {
  const emitter = new EventEmitter();
  const messages = on(emitter, "message", { close: ["settled"] });
  const left = new AbortController();
  const result = tool.call(input, {
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, left.signal]) : left.signal,
    onEvent: onProgress((message) => emitter.emit("message", message)),
  });
  let settled = false;
  const settle = (): void => {
    settled = true;
    emitter.emit("settled");
  };
  result.then(settle, settle);
  try {
    for await (const [message] of messages) yield wrap(message);
    return await result;
  } finally {
    if (!settled) left.abort();
  }
}
