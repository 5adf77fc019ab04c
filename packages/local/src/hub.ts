import { AsyncLocalStorage } from "node:async_hooks";
import type { env as transformersEnv } from "@huggingface/transformers";
import { proxyFor } from "@webtools/core/adapter";

type TransformersEnv = typeof transformersEnv;
type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** The way to the hub: through the proxy, and to the mirror that `HF_ENDPOINT` names. */
export interface Hub {
  /** A file of a model's main branch. */
  fetchFile(model: string, file: string): Promise<Response>;
  /** Sends the downloads that the runtime makes during `load` this way too. */
  serve<T>(load: () => Promise<T>): Promise<T>;
}

const activeFetch = new AsyncLocalStorage<Fetch>();
let directFetch: Fetch | undefined;

/** The runtime's settings are the whole process's, so the application's own downloads must stay as they were. */
function hookInto(env: TransformersEnv): Fetch {
  if (directFetch) return directFetch;
  const original: Fetch = env.fetch;
  env.fetch = (url, init) => (activeFetch.getStore() ?? original)(url, init);
  directFetch = original;
  return original;
}

export function openHub(env: TransformersEnv, proxyOption: string | false | undefined): Hub {
  const direct = hookInto(env);
  const usualHost = withFinalSlash(env.remoteHost);
  const host = withFinalSlash(process.env.HF_ENDPOINT?.trim() || usualHost);

  const fetchFromHub: Fetch = (address, init) => {
    const text = String(address);
    const url = new URL(text.startsWith(usualHost) ? host + text.slice(usualHost.length) : text);
    const proxy = proxyFor(url, proxyOption);
    return proxy ? fetchThrough(proxy, url, init) : direct(url, init);
  };

  return {
    fetchFile: (model, file) => fetchFromHub(`${usualHost}${model}/resolve/main/${file}`),
    serve: (load) => activeFetch.run(fetchFromHub, load),
  };
}

function withFinalSlash(address: string): string {
  return address.endsWith("/") ? address : `${address}/`;
}

/** Node's own `fetch` takes no proxy. */
async function fetchThrough(proxy: URL, url: URL, init: RequestInit = {}): Promise<Response> {
  const { fetch, ProxyAgent } = await import("undici");
  const dispatcher = new ProxyAgent({ uri: proxy.href, proxyTunnel: false });
  const { method, signal, headers } = init;
  const reply = await fetch(url, { method, signal, headers: [...new Headers(headers)], dispatcher });
  // The runtime takes only Node's own Response for one.
  return new Response(reply.body as ReadableStream | null, { status: reply.status, headers: [...reply.headers] });
}
