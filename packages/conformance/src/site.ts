import type { IncomingMessage, ServerResponse } from "node:http";
import { listen } from "./loopback.ts";
import { html, pages } from "./pages.ts";

export type Route = (request: IncomingMessage, response: ServerResponse, url: URL) => void;

export interface Site {
  /** Such as `http://127.0.0.1:40123`. */
  origin: string;
  /** Toolkit options, as plain JSON, that reach and search this site and nothing else. */
  options: {
    network: { allowPrivate: string[]; allowHosts: string[]; proxy: false };
    search: [{ provider: "searxng"; baseUrl: string }];
  };
  close(): Promise<void>;
}

/**
 * Starts a small site about a lighthouse on loopback: `/lighthouse`, `/ferry`, a long `/logbook`, a form at
 * `/booking` that leads to `/booked`, and a SearXNG-style `/search` over them. `routes` adds handlers by path.
 */
export async function startSite(routes: Record<string, Route> = {}): Promise<Site> {
  const allRoutes: Record<string, Route> = { "/search": search, "/booked": booked, ...routes };
  const { origin, close } = await listen((request, response) => {
    const url = new URL(origin + request.url);
    const route = allRoutes[url.pathname];
    if (route) return route(request, response, url);
    const page = Object.entries(pages).find(([path]) => encodeURI(path) === url.pathname)?.[1];
    sendHtml(response, html(page ?? { title: "Not found", body: "<p>There is no such page.</p>" }), page ? 200 : 404);
  });
  return {
    origin,
    options: {
      network: { allowPrivate: [new URL(origin).host], allowHosts: ["127.0.0.1"], proxy: false },
      search: [{ provider: "searxng", baseUrl: origin }],
    },
    close,
  };
}

export function sendHtml(response: ServerResponse, body: string, status = 200): void {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8" }).end(body);
}

const search: Route = (_request, response, url) => {
  const words =
    url.searchParams
      .get("q")
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const results = Object.entries(pages)
    .map(([path, { title, snippet, body }]) => ({
      url: url.origin + encodeURI(path),
      title,
      content: snippet,
      score: words.filter((word) => `${title} ${snippet} ${body}`.toLowerCase().includes(word)).length,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ results, unresponsive_engines: [] }));
};

/** Confirms a booking and remembers it in a cookie, so that a later visit shows whose browser this is. */
const booked: Route = (request, response, url) => {
  const booking = url.search
    ? url.searchParams
    : new URLSearchParams(request.headers.cookie?.match(/booking=([^;]*)/)?.[1]);
  const sentence = booking.has("name")
    ? `A tour is booked for ${booking.get("name")} on ${booking.get("day")}.`
    : "You have no booking.";
  if (url.search) response.setHeader("set-cookie", `booking=${booking}; Path=/`);
  response.setHeader("cache-control", "no-store");
  sendHtml(response, html({ title: "Your booking", body: `<p>${sentence.replace(/[&<]/g, escapeHtml)}</p>` }));
};

function escapeHtml(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
