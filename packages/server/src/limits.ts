import { WebToolsError } from "@webtools/core";
import { suggestName } from "@webtools/core/adapter";

/** What one tenant may use. */
export interface ServerLimits {
  /** A request's body. */
  maxBodyBytes: number;
  /** Requests that are being answered at once. */
  maxCalls: number;
  /** Crawls and batches that are running. */
  maxJobs: number;
  /** Jobs that are running or whose results are kept. */
  maxKeptJobs: number;
  /** The results of all those jobs. */
  maxKeptBytes: number;
  /** How long a job's results are kept after it has ended. */
  keepMs: number;
  /** How long a shutdown waits for calls. */
  shutdownMs: number;
  /** With Redis: how long a server may be silent before its pages go to the others. */
  stalledMs: number;
}

const DEFAULTS: ServerLimits = {
  maxBodyBytes: 2 * 2 ** 20,
  maxCalls: 256,
  maxJobs: 8,
  maxKeptJobs: 1000,
  maxKeptBytes: 256 * 2 ** 20,
  keepMs: 60 * 60_000,
  shutdownMs: 60_000,
  stalledMs: 15_000,
};

/** The longest timer that Node can set. */
const MAX_MS = 2 ** 31 - 1;

/** Fills in the defaults. Throws `invalid_config`. */
export function withDefaultLimits(given: Partial<ServerLimits> = {}): ServerLimits {
  const present = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of present) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw invalid(`The server has no limit "${name}". ${suggestName(name, Object.keys(DEFAULTS))}`);
    }
    const most = name.endsWith("Ms") ? MAX_MS : Number.MAX_SAFE_INTEGER;
    if (!Number.isInteger(value) || value < 1 || value > most) {
      throw invalid(`The limit ${name} must be a whole number from 1 to ${most}.`);
    }
  }
  return { ...DEFAULTS, ...Object.fromEntries(present) };
}

const invalid = (message: string): WebToolsError => new WebToolsError("invalid_config", message);
