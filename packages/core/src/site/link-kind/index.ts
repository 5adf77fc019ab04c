// Tells the links that do something, and those that lead to no content, from pages to read. Each sign scores, and a
// login lowers the score that is needed: a page that is skipped is reported, but a deletion cannot be taken back.
import type { Link } from "../../content/index.ts";
import { type AddressSigns, readAddress } from "./address.ts";
import { meaningOf, type NameMeaning } from "./terms.ts";

export type LinkKind = "action" | "not_content";

/** A link, or just an address, as from a sitemap or a redirect. */
export interface JudgedLink extends Partial<Omit<Link, "url">> {
  url: string | URL;
}

export interface LinkSetting {
  /** Whether a login could go with the request. */
  isSignedIn: boolean;
  /** The address that the caller gave on the link's site. */
  start?: URL | undefined;
  /** All the links of the page that has this one. */
  siblings?: readonly JudgedLink[] | undefined;
}

const ENOUGH = 2;
const ENOUGH_WITHOUT_LOGIN = 3;
const ALTERNATIVES = / [/|·] /;
const NAMING_ATTRIBUTES = ["title", "aria-label"];
/** A label of so many words on an article's address is its title. */
const TITLE_WORDS = 3;
/** So is one of so many words on any address that repeats them. */
const SLUG_WORDS = 6;

/** Why a link is not to be requested, if it is not. */
export function judgeLink(link: JudgedLink, { isSignedIn, start, siblings }: LinkSetting): LinkKind | undefined {
  const url = typeof link.url === "string" ? URL.parse(link.url) : link.url;
  if (!url) return undefined;
  const { rel = "", ...attributes } = link.attributes ?? {};
  if (Object.entries(attributes).some(makesAction)) return "action";

  const address = readAddress(url, start, isSignedIn);
  const label = labelScores(link, address);
  const isNofollow = /nofollow/i.test(rel) && !/ugc|external|sponsored/i.test(rel) && !address.isPager;
  const support = Number(isNofollow) + Number(address.leadsBack);

  const said = Math.max(address.action, label.action);
  // A word with other uses is a command when the label and the address both give it to one thing.
  const agree = Number(address.action === 1 && label.action === 1 && address.hasId);
  const action = said + agree + (address.hasToken ? 2 : 0) + support;
  // This is how a command looks in a language that the vocabulary lacks.
  const looksLikeCommand = isNofollow && address.namesRecord && label.words <= TITLE_WORDS;
  const isAction = isSignedIn ? action >= ENOUGH || looksLikeCommand : action >= ENOUGH_WITHOUT_LOGIN;
  if (isAction && said >= ENOUGH) return "action";

  const named = Math.max(address.tool, label.tool, /\bedit\b/i.test(rel) ? ENOUGH : 0);
  const isBesideTool = address.tool === 1 && siblings && subjectsOfTools(siblings).has(address.subject);
  if (named > 0 && named + support + Number(isBesideTool ?? 0) >= ENOUGH) return "not_content";
  return isAction ? "action" : undefined;
}

/** Frameworks send such a link by another method than GET, or ask first. */
function makesAction([name, value]: [string, string]): boolean {
  if (name === "class" || NAMING_ATTRIBUTES.includes(name)) return false;
  if (/method|request-type/.test(name)) return /^(?:post|put|patch|delete)$/i.test(value);
  return value !== "false";
}

function labelScores(
  { text = "", attributes = {} }: JudgedLink,
  address: AddressSigns,
): Record<"action" | "tool" | "words", number> {
  const icons = attributes.class?.split(" ").map((name) => name.replace(/^[a-z]+-(?=\w)|-(?:alt|o|fill)$/g, "")) ?? [];
  const names = [
    text,
    ...(ALTERNATIVES.test(text) ? text.split(ALTERNATIVES) : []),
    ...NAMING_ATTRIBUTES.flatMap((name) => attributes[name] ?? []),
    ...icons,
  ];
  const scores = { action: /^[×✕✖✗❌🗑]\ufe0f?$/u.test(text) || icons.includes("trash") ? 2 : 0, tool: 0, words: 0 };
  for (const name of names) {
    const meaning = meaningOf(name);
    const isTitle = namesArticle(meaning, address);
    if (name === text) scores.words = meaning.words.length || text.split(" ").length;
    scores.action = Math.max(scores.action, isTitle ? 0 : meaning.action + Number(actsOnFolder(meaning, address)));
    scores.tool = Math.max(scores.tool, isTitle ? 0 : meaning.tool);
  }
  return scores;
}

/** In "Leave team" on `/teams/7/x`, the word that has other uses is a verb. */
function actsOnFolder({ action, words }: NameMeaning, { folders }: AddressSigns): boolean {
  const object = words.length > 1 ? words.at(-1) : undefined;
  return action === 1 && folders.some((folder) => folder === object || folder === `${object}s`);
}

function namesArticle({ words, tool }: NameMeaning, address: AddressSigns): boolean {
  const isSpelledOut = words.every((word) => address.words.includes(word));
  if (!address.isArticle) return isSpelledOut && words.length >= SLUG_WORDS;
  if (isSpelledOut) return true;
  return tool > 0 ? words.length === 1 : words.length >= TITLE_WORDS;
}

const subjectsByPage = new WeakMap<readonly JudgedLink[], Set<string | undefined>>();

/** The pages whose edit forms or the like are among these links. A "History" of one of them is that of its revisions. */
function subjectsOfTools(links: readonly JudgedLink[]): Set<string | undefined> {
  const known = subjectsByPage.get(links);
  if (known) return known;
  const tools = links.filter((link) => judgeLink(link, { isSignedIn: false }) === "not_content");
  const subjects = tools.map(({ url }) => readAddress(new URL(url), undefined, false).subject);
  // `/login` is a tool of no page, and says nothing of `/history`.
  subjectsByPage.set(links, new Set(subjects.filter(Boolean)));
  return subjectsOfTools(links);
}
