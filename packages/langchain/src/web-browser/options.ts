import type { CallbackManager } from "@langchain/core/callbacks/manager";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import type { BaseLanguageModelInterface } from "@langchain/core/language_models/base";
import type { ToolParams } from "@langchain/core/tools";
import { type NetworkOptions, WebToolsError, type WebToolsOptions } from "@webtools/core";

/** Options of `fetch`. `dispatcher`, `signal`, `redirect` and `referrer` have an effect. */
export interface RequestConfig extends Omit<RequestInit, "headers" | "dispatcher"> {
  withCredentials?: boolean;
  /** An undici dispatcher, such as a `ProxyAgent`. */
  dispatcher?: unknown;
}

/** The older spelling of `requestConfig`, with axios's options. */
export interface AxiosConfig {
  proxy?: false | { protocol?: string; host: string; port?: number; auth?: Credentials };
  auth?: Credentials;
  timeout?: number;
  maxRedirects?: number;
  maxContentLength?: number;
  [option: string]: unknown;
}

interface Credentials {
  username: string;
  password: string;
}

/** The options of LangChain's class, and those of a toolkit that bear on reading. */
export interface WebBrowserArgs
  extends ToolParams,
    Pick<WebToolsOptions, "network" | "limits" | "browser" | "cache" | "onEvent"> {
  model: BaseLanguageModelInterface;
  embeddings: EmbeddingsInterface;
  /** Those that any browser sends, such as `User-Agent`, go to every site. Others must be given by host. */
  headers?: Record<string, unknown>;
  requestConfig?: RequestConfig;
  axiosConfig?: AxiosConfig;
  /** Sends the requests in place of the built-in client. */
  fetch?: NetworkOptions["fetch"];
  /** Hosts that may be read although their addresses are private. */
  allowedHosts?: string[];
  /** Splits the page in place of the built-in chunker. The model then gets four of its pieces. */
  textSplitter?: { splitText(text: string): Promise<string[]> };
  /** @deprecated Use `callbacks`. */
  callbackManager?: CallbackManager;
}

/** How a `WebBrowser` reads pages. */
export interface ReadSetup {
  toolkit: WebToolsOptions;
  headers: Record<string, string>;
  signal?: AbortSignal;
}

type Config = RequestConfig & AxiosConfig & { headers?: Record<string, unknown> };

/** Options that change nothing about a GET outside a browser. */
const WITHOUT_EFFECT =
  /^(withCredentials|credentials|mode|cache|keepalive|priority|referrerPolicy|adapter|responseType)$/;

/** The client sets these itself. Code that copied LangChain's default headers has placeholders in two of them. */
const CLIENT_HEADERS = /^(host|alt-used|connection|accept-encoding)$/i;

/** These say nothing that a site should not know. */
const BROWSER_HEADERS =
  /^(user-agent|accept(-language|-charset)?|referer|dnt|te|pragma|priority|cache-control|upgrade-insecure-requests|sec-[\w-]+)$/i;

/** Translates the options. One that cannot be honoured is an error, since it may be what keeps traffic on a proxy. */
export function readingFor(args: WebBrowserArgs): ReadSetup {
  const config = { ...args.axiosConfig, ...args.requestConfig } as Config;
  const { headers, auth, referrer, signal, dispatcher, proxy, redirect, method, ...others } = config;
  const { timeout, maxRedirects, maxContentLength = 0, ...rest } = others;
  const unsupported = Object.keys(rest).filter((name) => rest[name] !== undefined && !WITHOUT_EFFECT.test(name));
  if (method && method.toUpperCase() !== "GET") unsupported.push("method");
  if (unsupported.length > 0) {
    throw new WebToolsError(
      "invalid_config",
      `WebBrowser cannot apply ${unsupported.join(", ")}. Use network.proxy for a proxy, or pass your own fetch.`,
    );
  }

  const fetch: NetworkOptions["fetch"] = dispatcher
    ? (url, init) => (args.fetch ?? globalThis.fetch)(url, { ...init, dispatcher } as RequestInit)
    : args.fetch;
  const allHeaders = {
    referer: referrer || undefined,
    authorization: auth && `Basic ${Buffer.from(`${auth.username}:${auth.password}`).toString("base64")}`,
    ...args.headers,
    ...headers,
  };
  const { forAll, byHost } = sortHeaders(allHeaders);
  const network = { allowPrivate: args.allowedHosts, proxy: proxy && proxyUrl(proxy), fetch, ...args.network };
  return {
    toolkit: {
      network: { ...network, headers: { ...byHost, ...network.headers } },
      limits: {
        // For axios, 0 and -1 mean no limit.
        timeoutMs: timeout || undefined,
        maxBytes: maxContentLength > 0 && Number.isFinite(maxContentLength) ? maxContentLength : undefined,
        maxRedirects: redirect && redirect !== "follow" ? 0 : maxRedirects,
        ...args.limits,
      },
      // A browser would go round the developer's own transport.
      browser: args.browser ?? (fetch ? false : undefined),
      cache: args.cache,
      onEvent: args.onEvent,
    },
    headers: forAll,
    signal: signal ?? undefined,
  };
}

/** The model chooses the URL, so a plain header that may be a credential would go to any site that it names. */
function sortHeaders(headers: Record<string, unknown>): {
  forAll: ReadSetup["headers"];
  byHost: NetworkOptions["headers"];
} {
  const given = Object.entries(headers).filter(
    ([name, value]) => (value ?? null) !== null && !CLIENT_HEADERS.test(name),
  );
  const byHost = given.filter(([, value]) => typeof value === "object" && !Array.isArray(value));
  const plain = given.filter((entry) => !byHost.includes(entry));
  const [risky] = plain.find(([name]) => !BROWSER_HEADERS.test(name)) ?? [];
  if (risky) {
    throw new WebToolsError(
      "invalid_config",
      `WebBrowser would send the header ${risky} to any site that the model names. Give it by host, as in headers: { "example.com": { "${risky}": "…" } }.`,
    );
  }
  return {
    forAll: Object.fromEntries(plain.map(([name, value]) => [name, String(value)])),
    byHost: Object.fromEntries(byHost) as NetworkOptions["headers"],
  };
}

function proxyUrl({ protocol = "http", host, port, auth }: Exclude<AxiosConfig["proxy"], false | undefined>): string {
  const login = auth ? `${encodeURIComponent(auth.username)}:${encodeURIComponent(auth.password)}@` : "";
  return `${protocol.replace(/:$/, "")}://${login}${host}${port ? `:${port}` : ""}`;
}
