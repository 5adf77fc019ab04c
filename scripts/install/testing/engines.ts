import { listen } from "./site.ts";

const hit = (name, origin) => ({
  title: `Lighthouse by ${name}`,
  url: `${origin}/page`,
  text: "When it was first lit.",
});
const mcpResult = (text) => ({ jsonrpc: "2.0", id: 1, result: { content: [{ type: "text", text }] } });

/** The least that each search provider sends. Its one hit names it, and leads to the test site. */
const REPLIES = {
  searxng: ({ title, url, text }) => ({ results: [{ title, url, content: text }] }),
  brave: ({ title, url, text }) => ({ type: "search", web: { results: [{ title, url, description: text }] } }),
  tavily: ({ title, url, text }) => ({ results: [{ title, url, content: text }] }),
  exa: ({ title, url, text }) => ({ results: [{ title, url, text }] }),
  "exa-keyless": ({ title, url, text }) => mcpResult(`Title: ${title}\nURL: ${url}\nText: ${text}`),
  serper: ({ title, url, text }) => ({ organic: [{ title, link: url, snippet: text }] }),
  serpapi: ({ title, url, text }) => ({ organic_results: [{ title, link: url, snippet: text }] }),
  parallel: ({ title, url, text }) => mcpResult(JSON.stringify({ results: [{ title, url, excerpts: [text] }] })),
  duckduckgo: ({ title, url, text }) =>
    `<div class="result"><a class="result__a" href="${url}">${title}</a><p class="result__snippet">${text}</p></div>`,
  bing: ({ title, url, text }) =>
    `<ol id="b_results"><li class="b_algo"><h2><a href="${url}">${title}</a></h2><p>${text}</p></li></ol>`,
  google: ({ title, url, text }) =>
    `<div id="search"><div id="rso"><div><a href="${url}"><h3>${title}</h3></a><div class="VwiC3b">${text}</div></div></div></div>`,
};

export const ENGINES = Object.keys(REPLIES);

/** Answers as the engine `name` would, with a hit on the site at `origin`. */
function engineRoute(name, origin) {
  const reply = REPLIES[name](hit(name, origin));
  const isHtml = typeof reply === "string";
  return (request, response) =>
    request.resume().on("end", () => {
      response.writeHead(200, { "content-type": isHtml ? "text/html" : "application/json" });
      response.end(isHtml ? reply : JSON.stringify(reply));
    });
}

/** The entry of the `search` option for each engine, each on a server of its own. */
export async function startEngines(origin) {
  const entries = ENGINES.map(async (name) => {
    const [provider, variant] = name.split("-");
    const baseUrl = await listen(engineRoute(name, origin));
    return [name, { provider, baseUrl, ...(!variant && { apiKey: "a key for the test" }) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}
