// Finds the places in a page's content that scripts have yet to fill.

export const LOADING_WORDS =
  "loading|fetching|please wait|one moment|chargement|cargando|caricamento|wird geladen|загрузка|加载中|読み込み中";
export const NOT_CONTENT =
  /\b(?:ads?|advert\w*|banner|share|social|comments?|disqus|related|recommend\w*|newsletter|subscribe|cookies?|consent|\w*captcha|modal|popup|toast|icon|player|video|audio|maps?|rating|cart|search|forms?|errors?|messages?)\b/i;

/** These are ordinary words too, so they take an ellipsis to make a placeholder. */
const BUSY_WORDS = "checking|retrieving|calculating|waiting for|connecting|updating";
const SAYS_LOADING = String.raw`(?:${LOADING_WORDS}|${BUSY_WORDS})[^<>.…&]{0,30}(?:\.{3}|…|&hellip;)|(?:${LOADING_WORDS})(?: [a-z]{1,15}){0,3}`;

// Each pattern starts with fixed characters, which keeps a pass over a large page fast.
const PLACEHOLDERS = [
  new RegExp(String.raw`>\s{0,80}(?:${SAYS_LOADING})\s{0,80}<`, "gi"),
  /aria-busy=["']?true/g,
  /hx-trigger=["']?(?:load|revealed|intersect)/g,
  /<(?:turbo-frame|include-fragment)\s[^<>]{0,300}\bsrc=/g,
  /class=["'](?:[\w-]{1,30} ){0,3}(?:skeleton|spinner|loader|is-loading|animate-pulse|placeholder-(?:glow|wave))\b/g,
  /role=["']progressbar["']\s{0,9}>/g,
];
/** Controls and pictures show their own progress, and a heading may simply be about loading. */
const NO_CONTAINER = /<(?:h[1-6]|a|button|option|label|title|text|code|img|svg|input|th|dt|figure|picture)[\s>]/i;
const BOX = /^<(?:div|p|span|section)[\s>]/i;
const IN_CONTROL = /<(?:button|form|a)\s/i;
const MAX_PLACEHOLDERS = 50;
const LOOK_BACK_CHARS = 1500;
const MIN_LANDMARK_CHARS = 5;

export function isHidden(attributes: string): boolean {
  return /\shidden\b|\bd-none\b|display: ?none|visibility: ?hidden/i.test(attributes);
}

/** The last words before a place in the HTML, and the tags that were opened since. */
function whatPrecedes(html: string, at: number): { words: string; tags: string } {
  const pieces = html.slice(Math.max(0, at - LOOK_BACK_CHARS), at).split("<");
  const textOf = (piece: string): string => (piece.includes(">") ? piece.slice(piece.indexOf(">") + 1).trim() : "");
  const last = pieces.findLastIndex((piece) => textOf(piece).length >= MIN_LANDMARK_CHARS);
  const runs = textOf(pieces[last] ?? "").split(/&#?\w{1,10};|[^\p{L}\p{N} ,]/u);
  const words = runs.reduce((longest, run) => (run.length > longest.length ? run : longest), "").trim();
  return { words, tags: `<${pieces.slice(last + 1).join("<")}` };
}

function isInContent(html: string, match: RegExpExecArray, markdown: string): boolean {
  const { words, tags } = whatPrecedes(html, html.indexOf(">", match.index));
  const ownTag = `${tags.slice(tags.lastIndexOf("<"))}>`;
  // With no ellipsis, "Loading dock" is a placeholder only in a box that a script can find.
  const isPlainText = /^>[\s\p{L}]+<$/u.test(match[0]) && (!BOX.test(ownTag) || !/\s(?:id|class)=/.test(tags));
  if (isPlainText || NO_CONTAINER.test(ownTag) || IN_CONTROL.test(tags) || isHidden(tags)) return false;
  if (NOT_CONTENT.test(`${tags} ${match[0]}`.replaceAll("_", " "))) return false;
  const ownWords = match[0].slice(1, -1).trim();
  return (words.length >= MIN_LANDMARK_CHARS && markdown.includes(words)) || markdown.startsWith(`${ownWords}\n`);
}

/**
 * Whether a placeholder, such as "Loading prices…", opens `markdown` or stands right after text that it has. Only the
 * HTML around `span`, from which `markdown` was made, is searched.
 */
export function hasPlaceholderInContent(
  whole: string,
  markdown: string,
  span = { start: 0, end: whole.length },
): boolean {
  const html = whole.slice(Math.max(0, span.start - LOOK_BACK_CHARS), span.end + LOOK_BACK_CHARS);
  for (const pattern of PLACEHOLDERS) {
    let left = MAX_PLACEHOLDERS;
    for (const match of html.matchAll(pattern)) {
      if (isInContent(html, match, markdown)) return true;
      if (--left === 0) break;
    }
  }
  return false;
}
