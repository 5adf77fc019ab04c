import type { PageBlock } from "../../blocks/types.ts";
import { isPageFrame } from "../boilerplate.ts";
import type { Draft } from "../draft.ts";
import { HINT } from "../hints.ts";
import type { PathGroup } from "../page-stats.ts";
import type { Region } from "../regions.ts";

export const MAX_BYLINE_CHARS = 90;
const MIN_MEAN_BODY_CHARS = 50;

/** For each block, the nearest ones, itself included, that read as someone's writing and not as a byline or a button. */
export function findBodies(draft: Draft, bylines: Set<number>): { nextBody: Int32Array; previousBody: Int32Array } {
  const count = draft.kept.length;
  const nextBody = new Int32Array(count + 1).fill(count);
  const previousBody = new Int32Array(count).fill(-1);
  for (let i = count - 1; i >= 0; i--) {
    nextBody[i] = isWriting(draft, i, bylines.has(i)) ? i : (nextBody[i + 1] as number);
  }
  for (let i = 0; i < count; i++) previousBody[i] = nextBody[i] === i ? i : (previousBody[i - 1] ?? -1);
  return { nextBody, previousBody };
}

function isWriting({ stats, boilerplate, scores }: Draft, i: number, showsMark: boolean): boolean {
  const { blocks, pathGroups, ofBlock } = stats;
  const { text, linkChars, controlChars, kind, level } = blocks[i] as PageBlock;
  if (kind === "code") return true;
  if (level > 0 || kind === "row" || (linkChars + controlChars) * 2 >= text.length) return false;
  if (isPageFrame(boilerplate[i]) || (isAboutAuthor(ofBlock[i] as Region) && (scores[i] as number) < 0.5)) return false;
  if (showsMark) return text.length > MAX_BYLINE_CHARS || /\p{Ll}{2}[.!?] /u.test(text);
  // A post of one word is known by its place: the others in that place are sentences.
  const group = pathGroups[i] as PathGroup;
  return group.chars >= MIN_MEAN_BODY_CHARS * group.blocks || text.length > MAX_BYLINE_CHARS || /[.!?。]$/.test(text);
}

/** Whether the nearest telling name around a region is that of a signature or a user's card. */
function isAboutAuthor({ hints }: Region): boolean {
  const card = hints[HINT.signature] || hints[HINT.author];
  return (
    Boolean(card) &&
    (card as number) < Math.min(hints[HINT.body] || 1, hints[HINT.content] || 1, hints[HINT.comment] || 1)
  );
}
