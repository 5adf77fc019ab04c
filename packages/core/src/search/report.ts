import { quoting } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { type ProviderEntry, supportedLocale } from "./entries.ts";
import { FAILURES, type FailureKind } from "./failure.ts";
import type { SelectedHits } from "./results.ts";
import type { SearchQuery } from "./types.ts";

const MAX_DETAIL_CHARS = 240;

/** A provider that did not answer. */
export interface FailedAttempt {
  entry: ProviderEntry;
  kind: FailureKind;
  /** May hold the provider's own words, but no key. */
  detail: string;
  /** How much longer it is left alone. */
  cooldownMs: number;
}

/** The error when no provider answered: a line for each, then the next step. */
export function searchFailed(attempts: FailedAttempt[]): WebToolsError {
  const retryable = attempts.some(({ kind }) => FAILURES[kind].retryable);
  const nextStep =
    `${retryable ? "Try again later, read" : "Read"} a URL that you already know, or have another provider added ` +
    "to the search option.";
  return new WebToolsError(
    "search_failed",
    ["No search provider answered.", ...attempts.map(describe), nextStep].join("\n"),
    {
      retryable,
    },
  );
}

function describe(attempt: FailedAttempt): string {
  const { entry, kind, detail } = attempt;
  const outcome = `- ${entry.name}: ${FAILURES[kind].label}`;
  const explained = `${outcome} (${detail.replace(/\.$/, "")})`;
  // What is not set up is said by us. Any other detail may hold the provider's words.
  if (kind === "not_set_up") return `${explained}.`;
  return quoting(`${outcome}.${remedy(attempt)}`, explained, MAX_DETAIL_CHARS);
}

function remedy({ entry, kind, cooldownMs }: FailedAttempt): string {
  const rest = cooldownMs > 0 ? ` Not asked again for ${describeWait(cooldownMs)}.` : "";
  if (kind === "no_credit") return ` Top up the account.${rest}`;
  if (rest) return rest;
  if (kind === "bad_key") return ` Check ${("keySource" in entry && entry.keySource) || "its credentials"}.`;
  return kind === "off_topic" ? " Put the most specific word first." : "";
}

function describeWait(durationMs: number): string {
  const seconds = Math.ceil(durationMs / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;
}

/** What a reader of the results should know. Only words of our own, so they may stand outside the markers. */
export function notesOn(
  entry: ProviderEntry,
  query: SearchQuery,
  selection: SelectedHits,
  attempts: FailedAttempt[],
): string[] {
  const failed = attempts.map((attempt) => `${attempt.entry.name} (${FAILURES[attempt.kind].label})`);
  const count = (hits: number): string => `${hits} ${hits === 1 ? "result" : "results"}`;
  const notes = [
    failed.length > 0 && `No answer from ${failed.join(", ")}.`,
    selection.forbidden > 0 && `Left out ${count(selection.forbidden)} from hosts that are not allowed.`,
    selection.offSite > 0 &&
      `Left out ${count(selection.offSite)} from other sites${query.site?.path ? " or paths" : ""}.`,
    query.recency && "provider" in entry && entry.provider.ignoresRecency && `${entry.name} may ignore recency.`,
    localeNote(entry),
  ];
  return notes.filter((note) => typeof note === "string");
}

function localeNote(entry: ProviderEntry): string | undefined {
  const sent = supportedLocale(entry);
  const dropped = (["language", "region"] as const).filter((part) => entry.locale[part] && !sent[part]);
  if (dropped.length === 0) return undefined;
  return `${entry.name} searched without ${dropped.map((part) => `${part} ${entry.locale[part]}`).join(" and ")}.`;
}
