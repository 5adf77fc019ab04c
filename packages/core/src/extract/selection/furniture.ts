import type { Block } from "../blocks/types.ts";
import { Trait } from "../html/tags.ts";
import { attribute } from "../html/tree.ts";
import { HINT, type Hint } from "./hints.ts";
import { holds, type Region } from "./regions.ts";
import type { Survey } from "./survey.ts";

/** Markup that says outright that it is not the content. */
const DECLARED: Hint[] = ["navTag", "footerTag", "breadcrumb"];
/** Names that usually mean furniture, and now and then a real section. */
const SUSPECTED: Hint[] = [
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
const NOTE_CLASS = /note|admonition|callout|warning|tip|topic/i;
const CONSENT_WORDING =
  /\b(?:we|site|website|partners)\b.{0,60}\b(?:uses?|stores?)\b.{0,60}\bcookies\b|\b(?:accept|reject|allow) (?:all|cookies)\b|\b(?:verwende|nutz|utilis|utiliz|usamos)\w*\b.{0,40}\bcookies\b|alle akzeptieren|tout accepter|value your privacy/i;
/** A region with more of the page's text than this is the page, whatever it is called. */
const MAX_SHARE = 0.7;

/** For each block, what kind of furniture its markup says it is part of, if any. Repairs never bring those back. */
export function findFurniture(survey: Survey): (string | undefined)[] {
  const main = mainRegion(survey);
  const ofRegion: (string | undefined)[] = [];
  for (const region of survey.all) {
    const inherited = region.parent && ofRegion[region.parent.index];
    const isAroundMain = main && holds(region, main.firstBlock) && holds(region, main.lastBlock);
    ofRegion.push(
      inherited ?? (region.ownHints.length === 0 || isAroundMain ? undefined : kindOf(survey, region, main)),
    );
  }
  return survey.blocks.map((block, i) => {
    const kind = ofRegion[(survey.ofBlock[i] as Region).index];
    if (kind) return kind;
    if (block.kind === "text" && block.controlChars > 0.8 * block.text.length) return "control";
    return main && !holds(main, i) && i !== survey.titleBlock ? "outside main" : undefined;
  });
}

/** The `main` landmark, if it holds a fair part of the page's prose. */
function mainRegion({ all, whole }: Survey): Region | undefined {
  const main = all.find((region) => region.ownHints.includes(HINT.mainTag));
  return main && main.proseChars * 5 >= whole.proseChars ? main : undefined;
}

function kindOf(survey: Survey, region: Region, main: Region | undefined): string | undefined {
  const has = (hint: Hint): boolean => region.ownHints.includes(HINT[hint]);
  const { element } = region;
  if (isConsentNotice(survey, region)) return "consent";
  if (region.chars > MAX_SHARE * survey.whole.chars && !main) return undefined;
  const isInContent = region.hints[HINT.articleTag] || region.hints[HINT.quoteTag] || region.hints[HINT.figureTag];
  if (has("footerTag") && isInContent && region.linkChars * 2 < region.chars) return undefined;
  const isSection =
    (survey.blocks[region.firstBlock] as Block).level > 0 &&
    region.linkChars * 3 < region.chars &&
    !(element.contents & Trait.field);
  const declared = DECLARED.find(has);
  if (declared) return declared.replace("Tag", "");
  if (holds(region, survey.titleBlock)) return undefined;
  if (has("headerTag") && !isInContent && !region.hints[HINT.mainTag] && !region.hints[HINT.sectionTag])
    return "header";
  if (has("asideTag") && !NOTE_CLASS.test(element.className) && !(isInContent && region.linkChars === 0))
    return "aside";
  if (element.contents & (Trait.preformatted | Trait.table) && region.linkChars * 2 < region.chars) return undefined;
  if (element.traits & Trait.heading || (isSection && !element.className && !has("sidebar"))) return undefined;
  // A buy box holds the price and the stock.
  return SUSPECTED.find((hint) => has(hint) && !(hint === "cart" && region.hints[HINT.product]));
}

/** Whether a region is a consent notice. A privacy policy and a recipe for cookies have the name, but not the rest. */
function isConsentNotice({ blocks, titleBlock, whole }: Survey, region: Region): boolean {
  const isDialog = region.ownHints.includes(HINT.dialog);
  if (!(isDialog || region.ownHints.includes(HINT.consent)) || region.chars === whole.chars) return false;
  if (!isDialog && (holds(region, titleBlock) || !(region.element.contents & Trait.field || region.linkChars > 0)))
    return false;
  const opening = blocks.slice(region.firstBlock, Math.min(region.lastBlock + 1, region.firstBlock + 12));
  return opening.some(({ text }) => CONSENT_WORDING.test(text.slice(0, 600)));
}
