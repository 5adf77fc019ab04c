// Who may be served an indexed site: the network policy and the credentials that held for reading it hold again.
import { scrypt } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { CallContext } from "../../support/index.ts";
import type { ClientParts } from "../client.ts";
import { type CallerCredentials, credentialsOn } from "../credentials.ts";
import type { IndexedSite, OriginAccess, SiteIndex } from "./site-index.ts";

export interface AccessParts extends ClientParts {
  /** Names the logins that the browser may have for a call. Nothing if it can have none. */
  browserLogin(context: CallContext): Promise<string | undefined>;
}

export interface Access {
  describeOrigin(origin: string, caller: CallerCredentials, context: CallContext): Promise<OriginAccess>;
  isAllowed(site: IndexedSite): boolean;
  /** `same` for the credentials that the site was read with, and `public` if it had none and only a browser has any. */
  match(site: IndexedSite, caller: CallerCredentials, context: CallContext): Promise<"same" | "public" | undefined>;
}

const HASH_BYTES = 16;

export function createAccess(index: SiteIndex, parts: AccessParts): Access {
  const hashes = new LRUCache<string, Promise<string>>({ max: 100 });

  /** Slow on purpose, since a password may be short enough to guess. */
  function slowHash(secret: string): Promise<string> {
    const salt = index.salt();
    const hash =
      hashes.get(salt + secret) ??
      new Promise<string>((resolve, reject) =>
        scrypt(secret, salt, HASH_BYTES, (error, key) => (error ? reject(error) : resolve(key.toString("hex")))),
      );
    hashes.set(salt + secret, hash);
    return hash;
  }

  const headersOn = (origin: string, caller: CallerCredentials): string[][] =>
    Object.entries(credentialsOn(new URL(origin), caller, parts.network)).sort();

  /** The hash of the credentials that would go to an origin. */
  async function hashFor(origin: string, caller: CallerCredentials, context: CallContext): Promise<string> {
    const [headers, login] = [headersOn(origin, caller), await parts.browserLogin(context)];
    return headers.length === 0 && !login ? "" : slowHash(JSON.stringify([headers, login]));
  }

  return {
    describeOrigin: async (origin, caller, context) => ({
      access: await hashFor(origin, caller, context),
      addresses: await parts.network.addressesOf(new URL(origin), context.signal),
    }),
    isAllowed({ origins, ignoredRobots }) {
      if (ignoredRobots && parts.obeysRobots) return false;
      return Object.entries(origins).every(([origin, { addresses }]) =>
        parts.network.allows(new URL(origin), addresses),
      );
    },
    async match({ origins }, caller, context) {
      let verdict: "same" | "public" = "same";
      for (const [origin, { access }] of Object.entries(origins)) {
        if (access !== "") {
          if (access !== (await hashFor(origin, caller, context))) return undefined;
        } else if (headersOn(origin, caller).length > 0) return undefined;
        else if (await parts.browserLogin(context)) verdict = "public";
      }
      return verdict;
    },
  };
}
