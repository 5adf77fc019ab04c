import { type ErrorCode, WebToolsError } from "@webtools/core";

const STATUSES = {
  invalid_input: 400,
  unsupported: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  too_large: 413,
  over_limit: 429,
  unavailable: 503,
} as const;

/** A request that the server itself refuses. */
export class RequestError extends Error {
  readonly code: keyof typeof STATUSES;

  constructor(code: keyof typeof STATUSES, message: string) {
    super(message);
    this.code = code;
  }
}

/** Every other failure is 500, and none is 502: Firecrawl's clients would repeat what core has already retried. */
const CORE_STATUSES: Partial<Record<ErrorCode, 400 | 403 | 408>> = {
  invalid_input: 400,
  blocked_by_policy: 403,
  timeout: 408,
};

export interface Failure {
  status: (typeof STATUSES)[keyof typeof STATUSES] | 408 | 500;
  code: string;
  message: string;
  retryable: boolean;
}

/** What a client is told of anything that was thrown. */
export function failureOf(error: unknown): Failure {
  if (error instanceof RequestError) {
    const { code, message } = error;
    return { status: STATUSES[code], code, message, retryable: code === "over_limit" || code === "unavailable" };
  }
  if (error instanceof WebToolsError) {
    const { code, message, retryable } = error;
    return { status: CORE_STATUSES[code] ?? 500, code, message, retryable };
  }
  return { status: 500, code: "internal", message: "The server failed unexpectedly. Try again.", retryable: true };
}
