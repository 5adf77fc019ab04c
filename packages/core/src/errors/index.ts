/** Why a call failed. Programs branch on this; the message is for the model and for people. */
export type ErrorCode =
  | "invalid_input"
  | "invalid_config"
  | "blocked_by_policy"
  | "network"
  | "http_status"
  | "bot_challenge"
  | "timeout"
  | "too_large"
  | "unsupported_content"
  | "browser_unavailable"
  | "not_approved"
  | "stale_ref"
  | "action_failed"
  | "search_failed"
  | "model_failed"
  | "internal";

// A global symbol lets `instanceof` work when two copies of this package are installed.
const marker = Symbol.for("webtools.error");

/** The one error that webtools throws. Its message names the cause and the next step. */
export class WebToolsError extends Error {
  override readonly name = "WebToolsError";
  readonly code: ErrorCode;
  /** Whether the same call may succeed later. */
  readonly retryable: boolean;
  /** The HTTP status, where a reply caused the failure. */
  readonly status: number | undefined;
  /** How long the site asked to be left alone, where it said so. */
  readonly retryAfterMs?: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options: { retryable?: boolean; status?: number; retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(message, "cause" in options ? { cause: options.cause } : undefined);
    this.code = code;
    this.retryable = options.retryable ?? code === "timeout";
    this.status = options.status;
    this.retryAfterMs = options.retryAfterMs;
    Object.defineProperty(this, marker, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is WebToolsError {
    return typeof value === "object" && value !== null && marker in value;
  }
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
