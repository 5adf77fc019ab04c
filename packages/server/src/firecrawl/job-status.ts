import type { JobState, JobStore, ListName } from "../jobs/store.ts";

/** As in Firecrawl. Some clients never ask for a second page, so pages are large. */
const PAGE_BYTES = 10 * 2 ** 20;
const READ_AT_ONCE = 25;

interface JobAt {
  store: JobStore;
  id: string;
  state: JobState;
}

/** The reply to `GET /v2/crawl/<id>` as JSON. Documents are stored as JSON, and sent without being parsed. */
export async function statusPage(job: JobAt, jobUrl: string, skip: number, limit: number): Promise<Buffer> {
  const { status, error, warning, expiresAt, counts, expected } = job.state;
  const documents = await readList(job, "documents", skip, Math.min(counts.documents, skip + limit), PAGE_BYTES);
  const end = skip + documents.length;
  const fields = JSON.stringify({
    success: true,
    status,
    // Failed pages are not counted, so that the two are equal at the end.
    total: Math.max(counts.documents, expected - counts.errors),
    completed: counts.documents,
    creditsUsed: 0,
    expiresAt: expiresAt && new Date(expiresAt),
    // Some clients follow it without a pause, so it is there only when more documents are ready.
    next: documents.length > 0 && end < counts.documents ? `${jobUrl}?skip=${end}` : undefined,
    error,
    warning,
  });
  const data = documents.flatMap((document, place) => (place === 0 ? [document] : [Buffer.from(","), document]));
  return Buffer.concat([Buffer.from(`${fields.slice(0, -1)},"data":[`), ...data, Buffer.from("]}")]);
}

/** The reply to `GET /v2/crawl/<id>/errors`. `skipped` is this server's own addition. */
export async function errorsOf(job: JobAt): Promise<object> {
  const readAll = async (list: ListName) =>
    (await readList(job, list, 0, job.state.counts[list], Infinity)).map((json) => JSON.parse(json.toString()));
  const skipped: { url: string; reason: string }[] = await readAll("skipped");
  const robotsBlocked = skipped.filter(({ reason }) => reason === "robots").map(({ url }) => url);
  return { errors: await readAll("errors"), robotsBlocked, skipped };
}

/** The results from `start` to `end`, or as many as fit in `maxBytes`, and at least one. */
async function readList(
  { store, id }: JobAt,
  list: ListName,
  start: number,
  end: number,
  maxBytes: number,
): Promise<Buffer[]> {
  const results: Buffer[] = [];
  let bytes = 0;
  for (let at = start; at < end; at += READ_AT_ONCE) {
    for (const result of await store.read(id, list, at, Math.min(READ_AT_ONCE, end - at))) {
      bytes += result.length;
      if (bytes > maxBytes && results.length > 0) return results;
      results.push(result);
    }
  }
  return results;
}
