import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { stripTypeScriptTypes } from "node:module";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { WebToolsError } from "@webtools/core";
import type { FetchInput } from "../shared/reading.ts";
import { reportOn } from "./report.ts";
import { createToolkits, type Toolkits } from "./toolkits.ts";

interface PlaygroundOptions {
  /** What the form holds at first. */
  sample: FetchInput;
  port: number;
  allowsPrivate: boolean;
}

const MAX_BODY_BYTES = 64 * 1024;

// The second line of defence: the page shows text through text nodes alone, and here is forbidden any other way.
const SAFETY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

type ServedFile = [path: string | undefined, [type: string, body: string]];
const SCRIPTS = ["app.ts", "dom.ts", "figures.ts", "panes.ts"];
const asset = (name: string): string => readFileSync(new URL(`public/${name}`, import.meta.url), "utf8");

/** Serves the playground on loopback. */
export async function startPlayground(settings: PlaygroundOptions): Promise<{ origin: string } & AsyncDisposable> {
  const { sample, port, allowsPrivate } = settings;
  const files = new Map<ServedFile[0], ServedFile[1]>([
    ["/", ["text/html", asset("index.html")]],
    ["/style.css", ["text/css", asset("style.css")]],
    ...SCRIPTS.map((name): ServedFile => [`/${name}`, ["text/javascript", stripTypeScriptTypes(asset(name))]]),
    ["/sample", ["application/json", JSON.stringify(sample)]],
  ]);
  const toolkits = createToolkits(allowsPrivate);
  const server = createServer((request, response) => {
    if (!isFromOwnPage(request)) return send(response, 403, "text/plain", "Only the playground's own page may ask.");
    if (request.method === "POST" && request.url === "/read") return read(request, response, toolkits);
    const file = request.method === "GET" && files.get(request.url?.split("?")[0]);
    return file ? send(response, 200, ...file) : send(response, 404, "text/plain", "There is no such page.");
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new WebToolsError("invalid_input", `Port ${port} cannot be used (${code}). Give another, or none.`);
  });
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await Promise.all([closed, toolkits.close()]);
    },
  };
}

/** The playground reads local servers, so no other site may use it: neither by a request nor by rebinding its name. */
function isFromOwnPage({ headers: { host = "", origin }, method }: IncomingMessage): boolean {
  if (!/^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host)) return false;
  return origin === undefined ? method === "GET" : origin === `http://${host}`;
}

async function read(request: IncomingMessage, response: ServerResponse, toolkits: Toolkits): Promise<void> {
  const left = new AbortController();
  response.once("close", () => left.abort());
  try {
    const input = await inputOf(request);
    const web = await toolkits.forRead(input);
    send(response, 200, "application/json", JSON.stringify(await reportOn(web, input, left.signal)));
  } catch (error) {
    if (error instanceof WebToolsError) send(response, 422, "text/plain", forPerson(error));
    else send(response, 500, "text/plain", String(error));
  }
}

/** The markers around a site's words are for a model. A person reads them as a quotation. */
function forPerson({ code, message }: WebToolsError): string {
  return `Error (${code}): ${message.replaceAll("<untrusted_content>\n", "“").replaceAll("\n</untrusted_content>", "”")}`;
}

/** Core checks the other fields. */
async function inputOf(request: IncomingMessage): Promise<FetchInput> {
  const isSmall = Number(request.headers["content-length"]) <= MAX_BODY_BYTES;
  const body = isSmall && (await json(request).catch(() => undefined));
  const { url, query, alternatives, view, follow, offset } = (body ?? {}) as Partial<FetchInput>;
  if (typeof url === "string") return { url, query, alternatives, view, follow, offset };
  throw new WebToolsError("invalid_input", `Send a url as JSON, in at most ${MAX_BODY_BYTES} bytes.`);
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...SAFETY_HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
}
