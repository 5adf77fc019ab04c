import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { type Site, startSite } from "@webtools/conformance";
import { extract, rank } from "@webtools/core";

/** A question that the site answers, halfway down its longest page. */
export const SAMPLE = { path: "/guide", question: "When does the marina gate open?" };

interface SitePage {
  title: string;
  description: string;
  body: string;
}

const file = (name: string): string => readFileSync(new URL(`pages/${name}.html`, import.meta.url), "utf8");

const pages = [
  { name: "guide", title: "Visiting by boat", description: "The approach, the marina, charges and facilities." },
  { name: "ferry", title: "The lighthouse ferry", description: "Fares and times for the crossing." },
  { name: "tides", title: "Tide data", description: "Readings of the tide gauge, for your own programs." },
  { name: "berths", title: "Request a berth", description: "Have a visitor's berth held for you." },
].map(({ name, ...page }) => ({ ...page, path: `/${name}`, body: file(name) }));

/** Serves a fictional harbour's site on loopback, with a SearXNG-style search. Its `options` reach nothing else. */
export function startHarbourSite(): Promise<Site> {
  const routes = pages.map((page) => [
    page.path,
    (_: IncomingMessage, response: ServerResponse) => send(response, page),
  ]);
  return startSite({
    ...Object.fromEntries(routes),
    "/": (_request, response) => response.writeHead(302, { location: SAMPLE.path }).end(),
    "/search": search,
    "/berths/held": (request, response) => holdBerth(request, response).catch(() => response.destroy()),
  });
}

function send(response: ServerResponse, page: SitePage): void {
  const html = file("layout").replace(/\{\{(\w+)\}\}/g, (_, field: keyof SitePage) => page[field]);
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
}

async function search(_request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
  const items = pages.map((page) => ({ ...page, headings: [page.title], text: extract(page.body).markdown }));
  const query = url.searchParams.get("q")?.trim();
  const ranked = query ? await rank(items, query) : [];
  const results = ranked.map(({ item }) => ({
    url: url.origin + item.path,
    title: item.title,
    content: item.description,
  }));
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ results }));
}

async function holdBerth(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const form = new URLSearchParams(await text(request));
  const power = form.has("power") ? "with" : "without";
  const sentence = `A berth is held for ${form.get("boat")} (${form.get("length")} m) on ${form.get("day")}, ${power} shore power.`;
  const escaped = sentence.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  send(response, { title: "Thank you", description: "Your request.", body: `<p>${escaped}</p>` });
}
