import { WebToolsError } from "../errors/index.ts";

const CERTIFICATE_ADVICE =
  "Use another source. If a private authority or a company proxy signed it, the developer can set NODE_EXTRA_CA_CERTS to that authority's certificate file.";

/** The last two come from `fetch`, if the developer gave one. */
const BROKEN_CONNECTION = /^(?:ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE|UND_ERR_SOCKET)$|_LENGTH_MISMATCH$/;

const FAILURES: [codes: RegExp, what: string, nextStep: string, retryable: boolean][] = [
  [/^(?:ENOTFOUND|ENODATA)$/, "was not found", "Check the spelling of the address.", false],
  [/^EAI_/, "could not be looked up", "Check the address and the network connection.", true],
  [/^ECONNREFUSED$/, "refused the connection", "Check the address and port, or try later.", true],
  [/UNREACH$|^EADDRNOTAVAIL$/, "cannot be reached", "Check the network connection, or try later.", true],
  [/CERT|_SIGNATURE$|^UNABLE_TO_/, "has a certificate that cannot be trusted", CERTIFICATE_ADVICE, false],
  [/^ERR_(?:SSL|TLS)_|^EPROTO$/, "did not complete a TLS handshake", "If the site has no HTTPS, try http://.", false],
  [BROKEN_CONNECTION, "closed the connection before the reply was complete", "Try again.", true],
  [
    /^Z_|^ERR__ERROR_|^ERR_BROTLI|^ZSTD_/,
    "sent a compressed reply that is damaged or incomplete",
    "Try again, or use another source.",
    true,
  ],
  [
    /^HPE_|^HTTPParserError$|^UND_ERR_HEADERS_OVERFLOW$/,
    "sent a reply that is incomplete or not valid HTTP",
    "Use another source.",
    false,
  ],
];

/** Words a low-level failure. Only its code is repeated, since messages can quote headers and so credentials. */
export function networkFailure(cause: unknown, url: URL): WebToolsError {
  if (cause instanceof WebToolsError && cause.code !== "timeout") return cause;
  const code = codeOf(cause);
  if (/TIME_?D?OUT/i.test(code)) {
    return new WebToolsError(
      "timeout",
      `${url.host} did not accept a connection in time. Try later, or use another source.`,
    );
  }
  const [, what = "could not be read", nextStep = "Try again, or use another source.", retryable = true] =
    FAILURES.find(([codes]) => codes.test(code)) ?? [];
  return new WebToolsError("network", `${url.host} ${what} (${code}). ${nextStep}`, { retryable, cause });
}

/** Whether trying again at once is likely to help: the connection broke. */
export function isBrokenConnection(error: unknown): boolean {
  return error instanceof WebToolsError && BROKEN_CONNECTION.test(codeOf(error.cause));
}

function codeOf(error: unknown): string {
  const { code, name } = Object(error) as { code?: unknown; name?: unknown };
  return String(code ?? name ?? "unknown");
}

/** Marks a reply that the proxy made itself, because the site's could not be had. */
export const PROXY_FAILURE_HEADER = "x-webtools-failure";
