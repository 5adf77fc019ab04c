import { testTools } from "../../testing/toolkit.ts";

/** A page with a title and a list of links, each an address or `[address, label]`. */
export function html(title, ...links) {
  const items = links
    .map((link) => [link].flat())
    .map(([href, label = "more"]) => `<li><a href="${href}">${label}</a>`);
  return `<!doctype html><title>${title}</title><main><h1>${title}</h1><p>This is ${title}.</p><ul>${items.join("")}</ul></main>`;
}

export const crawlAll = (urls, options, toolkitOptions) =>
  Array.fromAsync(testTools(toolkitOptions).crawl(urls, options));

export const pathOf = (url) => url.replace(/^http:\/\/[^/]+/, "");
export const pathsOf = (items) => items.map(({ url }) => pathOf(url)).sort();

/** The paths that a server was asked for, apart from the files that describe a site. */
export const pagesAsked = ({ requests }) =>
  requests.map(({ url }) => url).filter((url) => !/^\/(?:robots|sitemap|llms)/.test(url));
