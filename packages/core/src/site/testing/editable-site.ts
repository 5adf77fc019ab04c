import { hash } from "node:crypto";
import { serve } from "../../testing/server.ts";

export const page = (title, text, ...links) =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title><main><h1>${title}</h1><p>${text}</p><p>${links.map((href) => `<a href="${href}">more</a>`).join(" ")}</p></main>`;

/** A site whose `pages` a test may change. Each is HTML, or a function of the response. */
export async function editableSite(firstPages, { etags = true } = {}) {
  const pages = { ...firstPages };
  const sent = [];
  let override;
  const site = await serve(({ url, headers }, response) => {
    if (override) return override(response, url);
    const body = pages[url];
    if (typeof body === "function") return body(response);
    if (body === undefined) return response.writeHead(404).end();
    const etag = `"${hash("sha1", body)}"`;
    if (etags && headers["if-none-match"] === etag) return response.writeHead(304).end();
    sent.push(url);
    response.writeHead(200, { "content-type": "text/html", ...(etags && { etag }) }).end(body);
  });
  return Object.assign(site, {
    pages,
    /** The paths whose bodies were sent. */
    sent,
    answerAllWith(answer) {
      override = answer;
    },
  });
}
