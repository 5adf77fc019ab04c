import type { PageBlock } from "../blocks/types.ts";
import type { Draft } from "./draft.ts";
import { proseCharsOf } from "./regions.ts";

/** Left-out content is worth a note from this share of the kept content on, and this many characters. */
const WORTH_A_NOTE = { share: 0.1, chars: 200 };
/** So is this much prose beside what was kept, however sure the model is that it is not content. */
const MUCH_PROSE = { share: 2, chars: 1000 };

/** Whether the full view is worth a look. Each block counts by the model's probability that it is content. */
export function isMuchOmitted({ stats, scores, kept, boilerplate }: Draft): boolean {
  let keptChars = 0;
  let likelyKept = 0;
  let omittedChars = 0;
  let omittedProse = 0;
  let likelyOmitted = 0;
  for (let i = 0; i < kept.length; i++) {
    const block = stats.blocks[i] as PageBlock;
    const likely = block.text.length * (scores[i] as number);
    if (kept[i]) {
      keptChars += block.text.length;
      likelyKept += likely;
    } else if (!boilerplate[i]?.isCertain) {
      omittedChars += block.text.length;
      omittedProse += proseCharsOf(block);
      likelyOmitted += likely;
    }
  }
  if (omittedProse > Math.max(MUCH_PROSE.chars, MUCH_PROSE.share * keptChars)) return true;
  return omittedChars > WORTH_A_NOTE.chars && likelyOmitted > WORTH_A_NOTE.share * likelyKept;
}
