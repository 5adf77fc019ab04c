import { unescape as percentDecode } from "node:querystring";
import { isToolCommand, meaningOf } from "./terms.ts";

/** What an address says about itself. Scores are those of `Strength`, and one more where the word is aimed at a thing. */
export interface AddressSigns {
  action: number;
  tool: number;
  /** The address without the word for a tool: the same for a page's edit form and its history. */
  subject?: string;
  /** Whether it lies where articles and files do, whose names can be any word. */
  isArticle: boolean;
  /** The words of its last segment. */
  words: string[];
  /** The segments before that, in lower case. */
  folders: string[];
  /** Whether a parameter holds an id, and whether it has any parameter or an id in its path. */
  hasId: boolean;
  namesRecord: boolean;
  hasToken: boolean;
  /** Whether it says where to go afterwards, as forms and commands do. */
  leadsBack: boolean;
  isPager: boolean;
}

const ARTICLE_FOLDER =
  /^(?:docs?|documentation|dokumentation|manuals?|handbook|guides?|help|hilfe|aide|ayuda|support|kb|faqs?|ref|reference|api|cli|commands|library|tutorials?|learn|blog|news|articles?|tags?|topics?|categor(?:y|ies))$/i;
const ARTICLE_HOST = /^(?:docs?|help|support|developers?|learn|blog)\.|\.(?:readthedocs|github)\.io$/;
const PAGE_FILE = /\.(?:x?html?|md|rst|txt)$/i;
const DOCUMENT_FILE = /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|csv|epub|xml|gz)$/i;
const SCRIPT_ENDING = /\.(?:php\d?|aspx?|ashx|jspa?|cgi|pl|cfm|do|action|x?html?)$/i;
const ID = /^(?:[a-z]{1,3}[-_])?\d+$|^[\da-f-]{16,}$|_\d+$/i;
const YEAR = /^(?:19|20)\d\d$/;
/** What a user has one of, and so needs no id. */
const OWN_THING =
  /^(?:accounts?|auth|sessions?|user|me|profile|subscription|membership|cart|basket|inbox|notifications)$/i;
/** A wiki's pages about its own software. */
const SPECIAL_PAGE =
  /^(?:sp[eé][czs]ia{1,2}le?|especial|specjalna|speciální|служебная|спеціальна|özel|特別|特殊|특수):/i;
/** Those of them that list, find or open its other pages. */
const LEADS_TO_PAGES =
  /^(?:all|tou|tod|tut|wszy|все|prefix|[ck]at[eé]gor|категор|search|such|recherche|busca|ricerca|zoek|szuk|поиск|mylang|filepath)|所有|一覧|検索|搜索/i;

const COMMAND_PARAMETER = /action$|^(?:a|act|aktion|accion|do|op|cmd|command|task|mode|func|function|_?method)$/i;
const SEARCH_PARAMETER = /^(?:q|s|query|search|keywords?|terms?|tag|filter|status|state|sort|order|from|utm_\w+)$/i;
const PAGER_PARAMETER = /^(?:p|page|paged|pg|seite|start|offset|skip|limit|per_?page)$/i;
const REVISION_PARAMETER = /^(?:oldid|diff|rev\d?|rev_?id|revision(?:_?id)?|page_?version|replytocom)(?:\[\d?\])?$/i;
const RETURN_PARAMETER = /^(?:next|back|continue|destination|came_from|(?:return|redirect|back)_?(?:to|ur[il])?)$/i;
const TOKEN_PARAMETER =
  /[cx]srf|nonce|sesskey|sectok|form_?(?:key|hash)|(?:^|[^e]|[^g]e)token$|^(?:hash|sig|signature)$/i;
const MIN_TOKEN_CHARS = 4;
/** These hold a token only if their value looks like one. */
const KEY_PARAMETER = /^(?:key|code|h|t|k)$/i;
const RANDOM_VALUE = /^(?=.*\d)(?=.*[a-z])[\da-z]{20,}$/i;

const isRecordId = (text: string): boolean => ID.test(text) && !YEAR.test(text);

function isToken([name, value]: [string, string]): boolean {
  if (KEY_PARAMETER.test(name)) return RANDOM_VALUE.test(value);
  return value.length >= MIN_TOKEN_CHARS && TOKEN_PARAMETER.test(name);
}

/** Reads an address. What it shares with `start`, which the caller gave, says nothing about it. */
export function readAddress(url: URL, start: URL | undefined, isSignedIn: boolean): AddressSigns {
  const route = url.hash.replace(/^#!?|\?.*/g, "");
  const segments = `${url.pathname}/${route.startsWith("/") ? route : ""}`.split("/").filter(Boolean);
  const parameters = url.search ? [...url.searchParams] : [];
  const own = parameters.filter(([name, value]) => start?.searchParams.get(name) !== value);
  const isFile = DOCUMENT_FILE.test(url.pathname);
  const isInArticles = segments.slice(0, -1).some((segment) => ARTICLE_FOLDER.test(segment));
  const isWikiPage = segments.at(-2) === "wiki";
  const signs: AddressSigns = {
    action: 0,
    tool: 0,
    isArticle: isFile || isInArticles || isWikiPage || PAGE_FILE.test(url.pathname) || ARTICLE_HOST.test(url.hostname),
    words: [],
    folders: segments.slice(0, -1).map((segment) => segment.toLowerCase()),
    hasId: own.some(([name, value]) => ID.test(value) && !PAGER_PARAMETER.test(name)),
    namesRecord: own.length > 0 || segments.slice(-2).some((segment) => ID.test(segment)),
    hasToken: !isFile && own.some(isToken),
    leadsBack: own.some(([name]) => RETURN_PARAMETER.test(name)),
    isPager: own.some(([name]) => PAGER_PARAMETER.test(name)),
  };
  if (!isFile) readPath(signs, segments, sharedSegments(segments, start), isSignedIn);
  for (const [name, value] of own) readParameter(signs, name, value);
  return signs;
}

function sharedSegments(segments: string[], start: URL | undefined): number {
  const given = start?.pathname.split("/").filter(Boolean) ?? [];
  const firstOther = segments.findIndex((segment, place) => segment !== given[place]);
  return firstOther < 0 ? segments.length : firstOther;
}

function readPath(signs: AddressSigns, segments: string[], from: number, isSignedIn: boolean): void {
  for (let place = from; place < segments.length; place++) {
    const name = nameOf(segments[place] as string);
    if (SPECIAL_PAGE.test(name)) {
      readSpecialPage(signs, name);
      continue;
    }
    const { action, tool, isBare, isTerm, words } = meaningOf(name);
    signs.words = words;
    const [before = "", after = ""] = [segments[place - 1], segments[place + 1]];
    const followsId = isRecordId(before);
    const isLast = place === segments.length - 1;
    const hasObject = ID.test(before) || signs.hasId || ID.test(after);
    // A number in a manual's path is a version. With a login it could be a document's, and that is not risked.
    const isAimed = (strength: number): boolean =>
      strength === 2 ? hasObject : (followsId || OWN_THING.test(before)) && isBare && isLast;
    if (action && (!signs.isArticle || isTerm || (isBare && followsId))) {
      const mayAim = isSignedIn || (!signs.isArticle && (isBare || signs.hasId));
      signs.action = Math.max(signs.action, action + Number(mayAim && isAimed(action)));
    }
    // A form may be named by two segments, as in `reviews/add`.
    const strength = tool === 1 ? Math.max(1, meaningOf(`${before} ${name}`).tool) : tool;
    if (!strength) continue;
    const isMarked = /^[_+@~]/.test(name) || before === "-";
    const score = signs.isArticle ? 1 : strength + Number((followsId && isLast) || (place > 0 && isRecordId(after)));
    signs.tool = Math.max(signs.tool, score + Number(isMarked));
    signs.subject = segments.toSpliced(place, 1).join("/");
  }
}

function nameOf(segment: string): string {
  const [name = ""] = segment.split(";", 1);
  return (name.includes("%") ? percentDecode(name) : name).replace(SCRIPT_ENDING, "");
}

function readSpecialPage(signs: AddressSigns, title: string): void {
  const [name = ""] = title.replace(SPECIAL_PAGE, "").split("/", 1);
  readCommand(signs, name);
  if (!LEADS_TO_PAGES.test(name)) signs.tool = 3;
  signs.isArticle = false;
}

function readParameter(signs: AddressSigns, name: string, value: string): void {
  if (SEARCH_PARAMETER.test(name) || RETURN_PARAMETER.test(name)) return;
  if (REVISION_PARAMETER.test(name) && value !== "" && value !== "0") signs.tool = 3;
  else if (SPECIAL_PAGE.test(value)) readSpecialPage(signs, value);
  else if (COMMAND_PARAMETER.test(name)) readCommand(signs, value);
  else {
    // A name can be the command, as in `?delete=7`. A value can be a route, or just a page's title.
    const asName = meaningOf(name);
    const isRoute = value.includes("/");
    const asValue = meaningOf(value.slice(value.lastIndexOf("/") + 1));
    const isNamed =
      asName.action === 2 || (asName.words.length === 1 && isRecordId(value) && !PAGER_PARAMETER.test(name));
    const named = isNamed ? asName.action + Number(asName.isBare) : 0;
    signs.action = Math.max(signs.action, named, asValue.isBare ? asValue.action : 0);
    signs.tool = Math.max(signs.tool, asName.tool, isRoute ? asValue.tool : Math.min(1, asValue.tool));
  }
}

/** Where only a command can stand, a word has no other use. */
function readCommand(signs: AddressSigns, command: string): void {
  const meaning = meaningOf(command);
  if (meaning.action) signs.action = Math.max(signs.action, meaning.action + 1);
  if (isToolCommand(meaning)) signs.tool = 3;
}
