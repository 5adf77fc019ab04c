import type { Block } from "../blocks/types.ts";
import { Trait } from "../html/tags.ts";
import { HINT, type Hint } from "./hints.ts";
import type { PageStats } from "./page-stats.ts";
import { holds, type Region } from "./regions.ts";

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
/** Those that are also ordinary things to write about. */
const TOPICS: Hint[] = ["nav", "action", "filter", "cart", "share", "pager"];
const NOTE_CLASS = /note|admonition|callout|warning|tip|topic|quote/i;
const CONSENT_WORDING =
  /\b(?:we|site|website|partners)\b.{0,60}\b(?:uses?|stores?)\b.{0,60}\bcookies\b|\b(?:accept|reject|allow) (?:all|cookies)\b|\b(?:verwende|nutz|utilis|utiliz|usamos)\w*\b.{0,40}\bcookies\b|alle akzeptieren|tout accepter|value your privacy/i;
/** On a page without a main landmark, a region with more of the text than this is the page, whatever it is called. */
const MAX_SHARE = 0.7;
/** A breadcrumb trail or a sign-up box is no longer than this. */
const MAX_WIDGET_CHARS = 400;

/** The `main` landmark, if it has the page's title or a fair part of its prose. */
export function mainRegion({ all, whole, titleBlock }: PageStats): Region | undefined {
  const main = all.find((region) => region.ownHints.includes(HINT.mainTag));
  return main && main.proseChars * (holds(main, titleBlock) ? 20 : 4) >= whole.proseChars ? main : undefined;
}

/** For each block, the boilerplate that it is part of, if any. */
export function findBoilerplate(stats: PageStats, main: Region | undefined): (Boilerplate | undefined)[] {
  const ofRegion: (Boilerplate | undefined)[] = [];
  for (const region of stats.all) {
    const inherited = region.parent && ofRegion[region.parent.index];
    const isAroundMain = main && holds(region, main.firstBlock) && holds(region, main.lastBlock);
    if (inherited?.isCertain || region.ownHints.length === 0 || isAroundMain) {
      ofRegion.push(inherited);
      continue;
    }
    const certain = certainName(stats, region);
    const name = certain ?? (inherited ? undefined : likelyName(stats, region, main));
    ofRegion.push(name ? { name, isCertain: certain !== undefined, region } : inherited);
  }
  return stats.blocks.map((block, i) => {
    const region = stats.ofBlock[i] as Region;
    const isControl = block.kind === "text" && block.controlChars > 0.8 * block.text.length;
    const introducesCode = stats.blocks[i + 1]?.kind === "code";
    return (
      ofRegion[region.index] ??
      (isControl && !introducesCode ? { name: "button or label", isCertain: false, region } : undefined)
    );
  });
}

function certainName(stats: PageStats, region: Region): string | undefined {
  if (isConsentNotice(stats, region)) return "consent notice";
  if (region.chars > MAX_WIDGET_CHARS || holds(region, stats.titleBlock)) return undefined;
  if (region.ownHints.includes(HINT.breadcrumb) && region.linkChars > 0) return "breadcrumb trail";
  const isSignup = region.ownHints.includes(HINT.signup) && region.element.contents & Trait.field;
  return isSignup && !region.hints[HINT.product] ? "sign-up form" : undefined;
}

function likelyName(stats: PageStats, region: Region, main: Region | undefined): string | undefined {
  const has = (hint: Hint): boolean => region.ownHints.includes(HINT[hint]);
  const isUnder = (hint: Hint): boolean => (region.hints[HINT[hint]] as number) > 0;
  const { element } = region;
  if (
    region.chars > MAX_SHARE * (main && holds(main, region.firstBlock) ? main : stats.whole).chars &&
    (!main || holds(main, region.firstBlock))
  )
    return undefined;
  const isInContent = isUnder("articleTag") || isUnder("quoteTag") || isUnder("figureTag");
  const isMostlyText = region.linkChars * 2 < region.chars;
  if (has("navTag")) return "navigation";
  if (has("footerTag")) return isInContent && isMostlyText ? undefined : "footer";
  if (holds(region, stats.titleBlock)) return undefined;
  if (has("headerTag") && !isInContent && !isUnder("mainTag") && !isUnder("sectionTag")) return "header";
  const holdsCodeOrTable = element.contents & Trait.preformatted || (element.contents & Trait.table && !has("nav"));
  if (holdsCodeOrTable && isMostlyText && !has("sidebar")) return undefined;
  const opening = stats.blocks[region.firstBlock] as Block;
  if (
    element.traits & Trait.heading ||
    (opening.level > 0 &&
      isMostlyText &&
      !element.className &&
      element.tag === "div" &&
      !has("sidebar") &&
      !has("footer"))
  )
    return undefined;
  // A section about menus or actions has a heading and text, where the real thing has links and buttons.
  const isOnlyText = opening.level > 0 && region.linkChars === 0 && !(element.contents & Trait.field);
  if (isOnlyText && main && holds(main, region.firstBlock) && TOPICS.some(has)) return undefined;
  // A buy box holds the price and the stock.
  const named = BOILERPLATE_HINTS.find((hint) => has(hint) && !(hint === "cart" && isUnder("product")));
  const isSideNote = (isInContent || isUnder("sectionTag") || isUnder("docs")) && region.linkChars * 5 < region.chars;
  if (named && !(named === "sidebar" && isSideNote)) return named;
  if (has("formTag") && isUnder("comment") && region.chars < MAX_WIDGET_CHARS * 2) return "comment form";
  if (has("asideTag") && !NOTE_CLASS.test(element.className) && !isSideNote) return "aside";
  return undefined;
}

/** Whether a region is a consent notice. A privacy policy and a recipe for cookies have the name, but not the rest. */
function isConsentNotice({ blocks, titleBlock, whole }: PageStats, region: Region): boolean {
  const isDialog = region.ownHints.includes(HINT.dialog);
  if (!(isDialog || region.ownHints.includes(HINT.consent)) || region.chars === whole.chars) return false;
  const hasChoice = region.element.contents & Trait.field || region.linkChars > 0;
  const isSection =
    region.hints[HINT.articleTag] &&
    (blocks[region.firstBlock] as Block).level > 0 &&
    !(region.element.contents & Trait.field);
  if (!isDialog && (holds(region, titleBlock) || !hasChoice || isSection)) return false;
  const opening = blocks.slice(region.firstBlock, Math.min(region.lastBlock + 1, region.firstBlock + 12));
  return opening.some(({ text }) => CONSENT_WORDING.test(text.slice(0, 600)));
}
