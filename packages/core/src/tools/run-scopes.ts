// Tools that a server made once serve many users. Where the framework names no conversation, its run stands in for one.
import { createHash, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";

/** What a framework shows of the run that a call belongs to. */
export interface AgentRun {
  /** Objects or unique ids that no other conversation has, such as the run's context or the model's messages. Newest last. */
  keys: (object | string)[];
  /** By these, a later run that has this one's history goes on in its scope. */
  history?: {
    callId: string | undefined;
    /** The ids of the calls that have their results. */
    answeredIds: string[];
    /** The first message of the user, which tells conversations apart where a provider numbers its calls from 0. */
    opening: unknown;
  };
}

const MAX_IDS = 100_000;
/** Stands for the scope of an id that two conversations have used. */
const AMBIGUOUS = "";

/** Makes the function that gives each conversation a scope of its own. */
export function createRunScopes(): (run: AgentRun) => string {
  const byObject = new WeakMap<object, string>();
  const byId = new LRUCache<string, string>({ maxSize: MAX_IDS, sizeCalculation: () => 1 });
  const scopeAt = (key: object | string): string | undefined =>
    typeof key === "string" ? byId.get(key) : byObject.get(key);

  return ({ keys, history }) => {
    const opening = createHash("sha1")
      .update(JSON.stringify([history?.opening]))
      .digest("base64");
    const keyOfCall = (id: string): string => `${opening} ${id}`;
    const earlierCalls = history?.answeredIds.map(keyOfCall) ?? [];
    const known =
      keys.map(scopeAt).findLast(Boolean) ?? earlierCalls.map(scopeAt).findLast((found) => found !== undefined);
    const scope = known || randomUUID();

    const newest = keys.at(-1);
    if (typeof newest === "string") byId.set(newest, scope);
    else if (newest) byObject.set(newest, scope);
    const call = history?.callId && keyOfCall(history.callId);
    if (call) byId.set(call, (byId.get(call) ?? scope) === scope ? scope : AMBIGUOUS);
    return scope;
  };
}
