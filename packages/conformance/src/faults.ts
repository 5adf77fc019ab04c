import { EventEmitter } from "node:events";
import type { ServerResponse } from "node:http";
import { html } from "./pages.ts";
import { type Route, sendHtml } from "./site.ts";

/** The `maxBytes` that the suite sets, and that `/huge` exceeds. */
export const MAX_BYTES = 100_000;

/** How many requests `/together` waits for. */
export const PARALLEL_CALLS = 3;

export interface Faults {
  routes: Record<string, Route>;
  /** Emits `request` when `/silent` is asked for, and `hangup` when that socket closes. */
  silent: EventEmitter;
}

/** The routes that only the suite needs: those that fail, hang, count or wait for each other. */
export function createFaults(patienceMs: number): Faults {
  const silent = new EventEmitter();
  const waiting: (() => void)[] = [];
  const visits = new Map<string, number>();
  const routes: Record<string, Route> = {
    "/reset": (request) => request.socket.destroy(),
    "/huge": (_request, response) => sendHtml(response, `<p>${"ballast ".repeat(MAX_BYTES)}</p>`),
    "/archive.zip": (_request, response) =>
      response.writeHead(200, { "content-type": "application/zip" }).end(Buffer.from("PK\x03\x04\0\0\0\0\0\0")),
    "/challenge": (_request, response) => sendChallenge(response),
    "/broken/search": (_request, response) => response.writeHead(500).end(),
    "/counter": (_request, response, { search }) => {
      const visit = (visits.get(search) ?? 0) + 1;
      visits.set(search, visit);
      sendHtml(response, html({ title: "Visitors", body: `<p>This is visit number ${visit}.</p>` }));
    },
    "/silent": (request) => {
      request.socket.once("close", () => silent.emit("hangup"));
      silent.emit("request");
    },
    "/together": (_request, response, url) => {
      const berth = `Berth ${Number(url.searchParams.get("berth"))}`;
      const alone = setTimeout(() => sendHtml(response, "The other calls never came.", 409), patienceMs).unref();
      waiting.push(() => {
        clearTimeout(alone);
        if (!response.headersSent) sendHtml(response, html({ title: berth, body: `<p>${berth} is free.</p>` }));
      });
      // Last come, first served, so that results which are matched to calls by order of arrival get mixed up.
      if (waiting.length === PARALLEL_CALLS) for (const answer of waiting.splice(0).reverse()) answer();
    },
  };
  return { routes, silent };
}

function sendChallenge(response: ServerResponse): void {
  response.setHeader("cf-mitigated", "challenge");
  sendHtml(
    response,
    `<!doctype html><title>Just a moment...</title><h1>Checking your browser</h1>
    <form id="challenge-form"><p>Verify you are human. Enable JavaScript and cookies to continue.</p></form>`,
    403,
  );
}
