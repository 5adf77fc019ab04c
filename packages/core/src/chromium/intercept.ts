import { isUtf8 } from "node:buffer";
import type { CDPSession } from "playwright-core";
import { WebToolsError } from "../errors/index.ts";
import { tooLarge } from "../support/index.ts";

/** Scripts and data may be this many times as large as a document. */
const SUBRESOURCE_FACTOR = 5;
const MEDIA_TYPES = ["Image", "Media", "Font"];

export interface InterceptOptions {
  /** The headers that a request to this address gets, with names in lower case. */
  headersFor(url: URL): Record<string, string>;
  mainFrameId: string;
  maxBytes: number;
  skipsMedia: boolean;
  proxyCredentials?: { username: string; password: string };
  /** Throws for an address that the page may not request. Given when no proxy does the checking. */
  check?: (url: URL) => void;
  /** Called when the page has outgrown the limits, and must be closed. */
  onTooLarge(error: WebToolsError): void;
}

/** Does for one page what the proxy cannot, since it does not see inside HTTPS or compression. */
export async function interceptRequests(cdp: CDPSession, options: InterceptOptions): Promise<void> {
  const { headersFor, maxBytes, skipsMedia, check } = options;

  const allowances = new Map<string, number>();
  cdp.on("Network.responseReceived", ({ requestId, type }) => {
    if (type !== "Media") allowances.set(requestId, type === "Document" ? maxBytes : maxBytes * SUBRESOURCE_FACTOR);
  });
  cdp.on("Network.dataReceived", ({ requestId, dataLength }) => {
    const left = allowances.get(requestId);
    if (left === undefined) return;
    allowances.set(requestId, left - dataLength);
    if (left < dataLength) options.onTooLarge(tooLarge(maxBytes));
  });
  cdp.on("Network.loadingFinished", ({ requestId }) => allowances.delete(requestId));
  cdp.on("Network.loadingFailed", ({ requestId }) => allowances.delete(requestId));

  async function readBody(requestId: string): Promise<Buffer> {
    const { stream: handle } = await cdp.send("Fetch.takeResponseBodyAsStream", { requestId });
    const parts: Buffer[] = [];
    for (let size = 0; size <= maxBytes; ) {
      const { data, base64Encoded, eof } = await cdp.send("IO.read", { handle, size: 2 ** 20 });
      const part = Buffer.from(data, base64Encoded ? "base64" : "utf8");
      parts.push(part);
      size += part.length;
      if (!eof) continue;
      await cdp.send("IO.close", { handle });
      return Buffer.concat(parts);
    }
    throw tooLarge(maxBytes);
  }

  async function onDocument(
    requestId: string,
    status: number,
    headers: { name: string; value: string }[],
  ): Promise<unknown> {
    const header = (wanted: string): string => headers.find(({ name }) => name.toLowerCase() === wanted)?.value ?? "";
    const type = header("content-type");
    const isShownAsText = /^text\/(?:html|plain)/i.test(type) && !/^attachment/i.test(header("content-disposition"));
    const hasBody = status === 200 || (status >= 400 && status !== 401 && status !== 407);
    if (isShownAsText && Number(header("content-length")) > maxBytes) throw tooLarge(maxBytes);
    if (!isShownAsText || !hasBody || /charset/i.test(type)) return cdp.send("Fetch.continueRequest", { requestId });

    // Chromium guesses every encoding but UTF-8, so that one has to be declared for it.
    const body = await readBody(requestId);
    const isUndeclared = isUtf8(body) && !/<meta[^<>]+charset/i.test(body.toString("latin1", 0, 4096));
    const responseHeaders = headers
      .filter(({ name }) => !/^content-(?:type|length|encoding)$/i.test(name))
      .concat({ name: "content-type", value: isUndeclared ? `${type}; charset=utf-8` : type });
    return cdp.send("Fetch.fulfillRequest", {
      requestId,
      responseCode: status,
      responseHeaders,
      body: body.toString("base64"),
    });
  }

  cdp.on("Fetch.requestPaused", async (event) => {
    const { requestId, request, responseStatusCode } = event;
    const block = (): Promise<unknown> =>
      cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" }).catch(() => {});
    try {
      if (responseStatusCode) return await onDocument(requestId, responseStatusCode, event.responseHeaders ?? []);
      if (event.responseErrorReason) return await cdp.send("Fetch.continueRequest", { requestId });
      if (skipsMedia && MEDIA_TYPES.includes(event.resourceType)) return await block();
      const url = new URL(request.url);
      check?.(url);
      // Headers that are set here, unlike Playwright's, do not follow a redirect to another host.
      const configured = headersFor(url);
      const own = Object.entries(request.headers).filter(([name]) => !(name.toLowerCase() in configured));
      const headers = [...own, ...Object.entries(configured)].map(([name, value]) => ({ name, value }));
      await cdp.send("Fetch.continueRequest", { requestId, ...(Object.keys(configured).length > 0 && { headers }) });
    } catch (error) {
      const isOversized = error instanceof WebToolsError && error.code === "too_large";
      if (isOversized && event.frameId === options.mainFrameId) options.onTooLarge(error);
      else await block();
    }
  });

  // Chromium remembers the answer for the whole context. If Playwright gave it, it would turn the HTTP cache off, and
  // would answer for the pages of other programs that share the browser too.
  cdp.on("Fetch.authRequired", ({ requestId, authChallenge }) => {
    const credentials = authChallenge.source === "Proxy" ? options.proxyCredentials : undefined;
    const authChallengeResponse = {
      response: credentials ? "ProvideCredentials" : "CancelAuth",
      ...credentials,
    } as const;
    cdp.send("Fetch.continueWithAuth", { requestId, authChallengeResponse }).catch(() => {});
  });

  await cdp.send("Fetch.enable", {
    handleAuthRequests: true,
    patterns: [{ urlPattern: "http*" }, { urlPattern: "http*", resourceType: "Document", requestStage: "Response" }],
  });
}
