import { randomUUID } from "node:crypto";
import { WebToolsError } from "@webtools/core";
import { oneLine } from "@webtools/core/adapter";

const UNNAMED = "default-session";
/** Models seldom close a session. Core has closed its tabs long before this many others push it out. */
const MAX_SESSIONS = 1000;

/** A failure whose text the original tool gives without its usual `Error: ` in front. */
export class PlainError extends Error {}

export interface NamedSession {
  conversation: string;
  name: string;
  description: string;
  /** Core's scope that holds its tabs and cookies. */
  scope: string;
}

/** The named sessions of each conversation. One conversation never sees another's. */
export interface Sessions {
  create(conversation: string, name: string | undefined, description?: string): NamedSession;
  /** With no name: the session that was used last, if there is one. */
  find(conversation: string, name: string | undefined): NamedSession | undefined;
  list(conversation?: string): NamedSession[];
  remove(session: NamedSession): void;
}

/** One session at a time gets `profileScope`, the scope of a kept profile, and always in the conversation that had it first. */
export function createSessions(profileScope: string | undefined): Sessions {
  /** In the order of creation, each with the time of its last use. */
  const sessions = new Map<NamedSession, number>();
  let clock = 0;
  let profileOwner: string | undefined;

  const list = (conversation?: string): NamedSession[] =>
    [...sessions.keys()].filter((session) => conversation === undefined || session.conversation === conversation);
  const named = (conversation: string, name: string): NamedSession | undefined =>
    list(conversation).find((session) => session.name === name);
  const newestFirst = (some: NamedSession[]): NamedSession[] =>
    some.sort((a, b) => (sessions.get(b) ?? 0) - (sessions.get(a) ?? 0));

  return {
    list,
    remove: (session) => void sessions.delete(session),
    create(conversation, name = UNNAMED, description = "") {
      if (!/^[a-z0-9-]{10,36}$/.test(name)) {
        const rule = 'must be 10 to 36 lowercase letters, digits or hyphens, such as "research-session"';
        throw new WebToolsError("invalid_input", `"session_name" ${rule}.`);
      }
      if (named(conversation, name)) throw new PlainError(`Session '${name}' already exists`);
      profileOwner ??= conversation;
      const getsProfile = profileOwner === conversation && !list().some(({ scope }) => scope === profileScope);
      const session = { conversation, name, description, scope: (getsProfile && profileScope) || randomUUID() };
      sessions.set(session, ++clock);
      if (sessions.size > MAX_SESSIONS) sessions.delete(newestFirst(list()).at(-1) as NamedSession);
      return session;
    },
    find(conversation, name) {
      const session = name ? named(conversation, name) : newestFirst(list(conversation))[0];
      if (name && !session) throw new PlainError(`Session '${oneLine(name, 64)}' not found`);
      if (session) sessions.set(session, ++clock);
      return session;
    },
  };
}
