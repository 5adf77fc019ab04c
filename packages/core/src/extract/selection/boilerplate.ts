import type { PageBlock } from "../blocks/types.ts";
import { Trait } from "../html/tags.ts";
import { HINT, HINTS, type Hint } from "./hints.ts";
import { type PageStats, runningTotal, totalOver } from "./page-stats.ts";
import { holds, type Region } from "./regions.ts";

export const CONTROL = "button or label";

/** What the markup says that a part of the page is, when that is not content. */
export interface Boilerplate {
  name: string;
  /** Certain boilerplate is dropped whatever it scores. The rest is only never brought back by a repair. */
  isCertain: boolean;
  region: Region;
}

/** Names that usually mean boilerplate, and now and then a real section. */
const BOILERPLATE_HINTS: Hint[] = [
  "dialog",
  "nav",
  "pager",
  "footer",
  "sidebar",
  "related",
  "share",
  "promo",
  "signup",
  "action",
  "filter",
  "cart",
];
const BOILERPLATE_HINT_NUMBERS = BOILERPLATE_HINTS.map((hint) => HINT[hint]);
/** Those that are also ordinary things to write about. */
const TOPICS = [HINT.nav, HINT.action, HINT.filter, HINT.cart, HINT.share, HINT.pager];
const PAGE_FRAME = new Set(["header", "navigation", "footer"]);
const NOTE_CLASS = /note|admonition|callout|warning|tip|topic|quote/i;
const CONSENT_WORDING =
  /\b(?:we|site|website|partners)\b.{0,60}\b(?:uses?|stores?)\b.{0,60}\bcookies\b|\b(?:accept|reject|allow) (?:all|cookies)\b|\b(?:verwende|nutz|utilis|utiliz|usamos)\w*\b.{0,40}\bcookies\b|alle akzeptieren|tout accepter|value your privacy/i;
/** On a page without a main landmark, a region with more of the text than this is the page, whatever it is called. */
const MAX_SHARE = 0.7;
/** A breadcrumb trail or a sign-up box is no longer than this. */
const MAX_WIDGET_CHARS = 400;
const MIN_PROSE_SCORE = 0.5;

interface ScoredPage {
  stats: PageStats;
  main: Region | undefined;
  /** A running total of characters, each weighted by its block's score. */
  likelyBefore: Float64Array;
}

/** Whether it is an overlay or the site's header, menu or footer, from which no repair takes anything. */
export function isPageFrame(boilerplate: Boilerplate | undefined): boolean {
  if (!boilerplate) return false;
  const { name, isCertain, region } = boilerplate;
  // Posts and cards have headers and footers of their own.
  return isCertain || (PAGE_FRAME.has(name) && region.samePathCount === 1);
}

/** The `main` landmark, if it has the page's title or a fair part of its prose. */
export function mainRegion({ all, whole, titleBlock }: PageStats): Region | undefined {
  const main = all.find((region) => region.ownHints.includes(HINT.mainTag));
  return main && main.proseChars * (holds(main, titleBlock) ? 20 : 4) >= whole.proseChars ? main : undefined;
}

/** For each block, the boilerplate that it is part of, if any. */
export function findBoilerplate(
  stats: PageStats,
  main: Region | undefined,
  scores: Float32Array,
): (Boilerplate | undefined)[] {
  const likelyBefore = runningTotal(stats.blocks, ({ text }, i) => text.length * (scores[i] as number));
  const page: ScoredPage = { stats, main, likelyBefore };
  const ofRegion: (Boilerplate | undefined)[] = [];
  for (const region of stats.all) {
    const inherited = region.parent && ofRegion[region.parent.index];
    const isAroundMain = main && holds(region, main.firstBlock) && holds(region, main.lastBlock);
    if (inherited?.isCertain || region.ownHints.length === 0 || isAroundMain) {
      ofRegion.push(inherited);
      continue;
    }
    const certain = certainName(stats, region);
    const name = certain ?? (inherited ? undefined : likelyName(page, region));
    ofRegion.push(name ? { name, isCertain: certain !== undefined, region } : inherited);
  }
  return stats.blocks.map((block, i) => {
    const region = stats.ofBlock[i] as Region;
    const named = ofRegion[region.index];
    if (named) return isLikelyText(block, scores[i] as number) && isNamedByClass(named) ? undefined : named;
    const isControl = block.kind === "text" && block.controlChars > 0.75 * block.text.length;
    const introducesCode = stats.blocks[i + 1]?.kind === "code";
    return isControl && !introducesCode ? { name: CONTROL, isCertain: false, region } : undefined;
  });
}

const isLikelyText = ({ text, linkChars }: PageBlock, score: number): boolean =>
  score >= MIN_PROSE_SCORE && linkChars * 2 < text.length;

function isNamedByClass({ name, region }: Boilerplate): boolean {
  return BOILERPLATE_HINTS.includes(name as Hint) && !has(region, HINT.footerTag);
}

function certainName(stats: PageStats, region: Region): string | undefined {
  if (isConsentNotice(stats, region)) return "consent notice";
  if (region.chars > MAX_WIDGET_CHARS || holds(region, stats.titleBlock)) return undefined;
  if (region.ownHints.includes(HINT.breadcrumb) && region.linkChars > 0) return "breadcrumb trail";
  const isSignup = region.ownHints.includes(HINT.signup) && region.element.contents & Trait.field;
  return isSignup && !region.hints[HINT.product] ? "sign-up form" : undefined;
}

const has = (region: Region, hint: number): boolean => region.ownHints.includes(hint);
const isUnder = (region: Region, hint: number): boolean => (region.hints[hint] as number) > 0;
const isMostlyText = ({ linkChars, chars }: Region): boolean => linkChars * 2 < chars;

function isInContent(region: Region): boolean {
  return isUnder(region, HINT.articleTag) || isUnder(region, HINT.quoteTag) || isUnder(region, HINT.figureTag);
}

function likelyName(page: ScoredPage, region: Region): string | undefined {
  const { stats, main } = page;
  const scope = main ?? stats.whole;
  if (holds(scope, region.firstBlock) && region.chars > MAX_SHARE * scope.chars) return undefined;
  if (has(region, HINT.navTag)) return "navigation";
  if (has(region, HINT.footerTag)) return isInContent(region) && isMostlyText(region) ? undefined : "footer";
  if (holds(region, stats.titleBlock)) return undefined;
  const isInSection = isInContent(region) || isUnder(region, HINT.sectionTag);
  if (has(region, HINT.headerTag) && !isInSection && !isUnder(region, HINT.mainTag)) return "header";
  if (looksLikeContent(page, region)) return undefined;

  // A buy box holds the price and the stock.
  const isBuyBox = (hint: number): boolean => hint === HINT.cart && isUnder(region, HINT.product);
  const hint = BOILERPLATE_HINT_NUMBERS.find((candidate) => has(region, candidate) && !isBuyBox(candidate));
  const named = hint === undefined ? undefined : HINTS[hint];
  const isSideNote = (isInSection || isUnder(region, HINT.docs)) && region.linkChars * 5 < region.chars;
  if (named && !(named === "sidebar" && isSideNote) && !isLikelyProse(page, region)) return named;
  if (has(region, HINT.formTag) && isUnder(region, HINT.comment) && region.chars < MAX_WIDGET_CHARS * 2)
    return "comment form";
  if (has(region, HINT.asideTag) && !NOTE_CLASS.test(region.element.className) && !isSideNote) return "aside";
  return undefined;
}

/** Whether a region's shape belies its name. */
function looksLikeContent({ stats, main }: ScoredPage, region: Region): boolean {
  const { traits, contents, className, tag } = region.element;
  if (traits & Trait.heading) return true;
  const holdsCodeOrTable = contents & Trait.preformatted || (contents & Trait.table && !has(region, HINT.nav));
  if (holdsCodeOrTable && isMostlyText(region) && !has(region, HINT.sidebar)) return true;
  if ((stats.blocks[region.firstBlock] as PageBlock).level === 0) return false;
  const isBareSection = tag === "div" && !className && !has(region, HINT.sidebar) && !has(region, HINT.footer);
  if (isBareSection && isMostlyText(region)) return true;
  // A section about menus or actions has a heading and text, where the real thing has links and buttons.
  const isOnlyText = region.linkChars === 0 && !(contents & Trait.field);
  const isInMain = main !== undefined && holds(main, region.firstBlock);
  return isOnlyText && isInMain && TOPICS.some((hint) => has(region, hint));
}

/** Class names are often accidents. The model has weighed them already, so they do not overrule text that it likes. */
function isLikelyProse({ likelyBefore }: ScoredPage, region: Region): boolean {
  const likelyChars = totalOver(likelyBefore, region.firstBlock, region.lastBlock);
  return isMostlyText(region) && likelyChars >= MIN_PROSE_SCORE * region.chars;
}

/** Whether a region is a consent notice. A privacy policy and a recipe for cookies have the name, but not the rest. */
function isConsentNotice({ blocks, titleBlock, whole }: PageStats, region: Region): boolean {
  const isDialog = region.ownHints.includes(HINT.dialog);
  if (!(isDialog || region.ownHints.includes(HINT.consent)) || region.chars === whole.chars) return false;
  const hasChoice = region.element.contents & Trait.field || region.linkChars > 0;
  const isSection =
    region.hints[HINT.articleTag] &&
    (blocks[region.firstBlock] as PageBlock).level > 0 &&
    !(region.element.contents & Trait.field);
  if (!isDialog && (holds(region, titleBlock) || !hasChoice || isSection)) return false;
  const opening = blocks.slice(region.firstBlock, Math.min(region.lastBlock + 1, region.firstBlock + 12));
  return opening.some(({ text }) => CONSENT_WORDING.test(text.slice(0, 600)));
}
