import { text } from "node:stream/consumers";
import { serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";

/** A toolkit that shows hits from any host but can look up none, so that nothing leaves loopback. */
export function searchTools(search, options = {}) {
  const resolve = async (host) => {
    throw Object.assign(new Error(host), { code: "ENOTFOUND" });
  };
  return testTools({ ...options, search, network: { allowHosts: undefined, resolve, ...options.network } });
}

/** A loopback stand-in for a provider. It answers with `body`, as JSON unless that is text, and records requests. */
export async function fakeProvider(body, status = 200, headers = {}) {
  const calls = [];
  const server = await serve(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const sent = await text(request);
    const isJson = request.headers["content-type"] === "application/json";
    calls.push({
      method: request.method,
      path: url.pathname,
      headers: request.headers,
      parameters: isJson ? JSON.parse(sent) : Object.fromEntries(sent ? new URLSearchParams(sent) : url.searchParams),
    });
    const type = typeof body === "string" ? "text/html; charset=utf-8" : "application/json";
    response.writeHead(status, { "content-type": type, ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return { baseUrl: server.origin, calls };
}

export const KEY = "sk-live+0123/456789";

/** A toolkit whose one provider is such a stand-in. */
export async function withProvider(settings, ...answer) {
  const { baseUrl, calls } = await fakeProvider(...answer);
  return { web: searchTools({ ...settings, baseUrl }), calls };
}

export const hit = (name, rest = {}) => ({
  title: name,
  url: `https://${name}.example/`,
  snippet: `On ${name}`,
  ...rest,
});

/** The error of a search that must fail. */
export const failureOf = (search) =>
  search.then(
    (response) => Promise.reject(new Error(`The search succeeded: ${JSON.stringify(response)}`)),
    (error) => error,
  );
