/** The ways in which a provider fails. "Nothing matched" is not among them: that is an answer. */
export const FAILURES = {
  blocked: { label: "blocked", retryable: true, cooldownMs: 300_000 },
  rate_limited: { label: "rate-limited", retryable: true, cooldownMs: 60_000 },
  bad_key: { label: "bad key", retryable: false, cooldownMs: 0 },
  no_credit: { label: "no credit", retryable: false, cooldownMs: 3_600_000 },
  not_set_up: { label: "not set up", retryable: false, cooldownMs: 0 },
  rejected: { label: "request rejected", retryable: false, cooldownMs: 0 },
  unrecognised: { label: "unrecognised reply", retryable: false, cooldownMs: 0 },
  off_topic: { label: "off-topic results", retryable: true, cooldownMs: 0 },
  unavailable: { label: "unavailable", retryable: true, cooldownMs: 0 },
  timeout: { label: "timed out", retryable: true, cooldownMs: 0 },
} as const;

export type FailureKind = keyof typeof FAILURES;

/** Stays inside the chain, which removes keys from the message before anyone sees it. */
export class ProviderFailure extends Error {
  readonly kind: FailureKind;
  /** How long the provider asked to be left alone. */
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, detail: string, retryAfterMs?: number) {
    super(detail);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}

export function challenged(): ProviderFailure {
  return new ProviderFailure("blocked", "it asked for a human check (CAPTCHA), which webtools never solves");
}

export function unknownLayout(): ProviderFailure {
  return new ProviderFailure("unrecognised", "the reply is not a results page; the layout may have changed");
}
