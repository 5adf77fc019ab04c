import { randomUUID } from "node:crypto";
import { parseUrl } from "@webtools/core/adapter";
import { type Context, Hono } from "hono";
import { RequestError } from "../errors.ts";
import { type JobKind, overLimit } from "../jobs/store.ts";
import { type RequestEnv, readJson, sendJson } from "../middleware.ts";
import { errorsOf, statusPage } from "./job-status.ts";
import { pathFilter } from "./patterns.ts";
import { batchRequest, crawlRequest, mapRequest, parseRequest, scrapeRequest, searchRequest } from "./requests.ts";
import { scrape } from "./scrape.ts";
import { map, search } from "./search.ts";

const JOB_PATHS: Record<JobKind, string> = { crawl: "/crawl", batch: "/batch/scrape" };
const JOB_ID = /^[\da-f-]{36}$/;
/** Nothing is charged. Clients ask for their credits to check a key. */
const CREDITS = 1_000_000_000;

/** The part of Firecrawl's v2 protocol that applications use. */
export function firecrawlRoutes(): Hono<RequestEnv> {
  const app = new Hono<RequestEnv>();

  app.post("/scrape", async (c) => {
    const request = parseRequest(scrapeRequest, await readJson(c));
    return sendJson(c, { success: true, data: await scrape(request.url, request, c.var.tenant, c.var.call) });
  });
  app.post("/search", async (c) => {
    const request = parseRequest(searchRequest, await readJson(c));
    return c.json({ success: true, ...(await search(request, c.var.tenant, c.var.call)) });
  });
  app.post("/map", async (c) => {
    const request = parseRequest(mapRequest, await readJson(c));
    return c.json({ success: true, ...(await map(request, c.var.tenant, c.var.call)) });
  });
  app.get("/team/credit-usage", (c) => {
    const data = { remainingCredits: CREDITS, planCredits: CREDITS, billingPeriodStart: null, billingPeriodEnd: null };
    return c.json({ success: true, data });
  });

  app.post(JOB_PATHS.crawl, startCrawl);
  app.post(JOB_PATHS.batch, startBatch);
  for (const kind of ["crawl", "batch"] as const) {
    app.get(`${JOB_PATHS[kind]}/:id`, (c) => sendStatus(c, kind));
    app.get(`${JOB_PATHS[kind]}/:id/errors`, async (c) => c.json(await errorsOf(await findJob(c, kind))));
    app.delete(`${JOB_PATHS[kind]}/:id`, (c) => cancel(c, kind));
  }
  return app;
}

async function startCrawl(c: Context<RequestEnv>): Promise<Response> {
  const request = parseRequest(crawlRequest, await readJson(c));
  // Bad patterns are refused here, where the client sees it.
  pathFilter(request);
  return c.json(await startJob(c, "crawl", { ...request, url: parseUrl(request.url).href }, 0));
}

async function startBatch(c: Context<RequestEnv>): Promise<Response> {
  const request = parseRequest(batchRequest, await readJson(c));
  if (request.urls.length === 0) throw new RequestError("invalid_input", "urls: expected at least one address.");
  const invalid = new Set(request.urls.filter((url) => !isUrl(url)));
  const urls = request.urls.filter((url) => !invalid.has(url));
  if (urls.length === 0 || (invalid.size > 0 && !request.ignoreInvalidURLs)) {
    const place = request.urls.findIndex((url) => invalid.has(url));
    throw new RequestError("invalid_input", `urls.${place}: expected an http or https address.`);
  }
  return c.json({ ...(await startJob(c, "batch", { ...request, urls }, urls.length)), invalidURLs: [...invalid] });
}

function isUrl(text: string): boolean {
  try {
    return /^https?:$/.test(parseUrl(text).protocol);
  } catch {
    return false;
  }
}

async function startJob(c: Context<RequestEnv>, kind: JobKind, request: object, expected: number): Promise<object> {
  const { jobs, runner } = c.var.tenant;
  const id = randomUUID();
  const limit = await jobs.create({ id, kind, request: JSON.stringify(request) }, expected);
  if (limit) throw overLimit(limit, jobs.limits);
  await runner.sync();
  return { success: true, id, url: jobUrl(c, kind, id) };
}

/** Another tenant's job is in another store, and so is as unknown as one that never was. */
async function findJob(c: Context<RequestEnv>, kind: JobKind) {
  const store = c.var.tenant.jobs;
  const id = c.req.param("id") ?? "";
  const state = JOB_ID.test(id) ? await store.state(id) : undefined;
  if (state?.kind === kind) return { store, id, state };
  throw new RequestError(
    "not_found",
    "There is no such job. Check its id and the token, or start it again if it has expired.",
  );
}

async function sendStatus(c: Context<RequestEnv>, kind: JobKind): Promise<Response> {
  const job = await findJob(c, kind);
  const [skip, limit] = [numberIn(c, "skip") ?? 0, numberIn(c, "limit") ?? Infinity];
  const page = await statusPage(job, jobUrl(c, kind, job.id), skip, limit);
  return new Response(page as Uint8Array<ArrayBuffer>, { headers: { "content-type": "application/json" } });
}

/** A job that has ended stays as it is. Its results stay too, unless `purge` is set. */
async function cancel(c: Context<RequestEnv>, kind: JobKind): Promise<Response> {
  const { store, id } = await findJob(c, kind);
  await store.end(id, { status: "cancelled" });
  await c.var.tenant.runner.sync();
  const state = await store.state(id);
  if (c.req.query("purge") === "true") await store.remove(id);
  return c.json({ status: state?.status ?? "cancelled" });
}

function numberIn(c: Context<RequestEnv>, name: string): number | undefined {
  const text = c.req.query(name);
  if (!text) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new RequestError("invalid_input", `${name}: expected a whole number from 0 up.`);
}

/** The guard has checked the host. Behind a proxy that ends TLS, the client must come back by HTTPS. */
function jobUrl(c: Context<RequestEnv>, kind: JobKind, id: string): string {
  const scheme = c.req.header("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  return `${scheme}://${c.req.header("host")}/v2${JOB_PATHS[kind]}/${id}`;
}
