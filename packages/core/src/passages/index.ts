export { questionOf, withAlternatives } from "./alternatives.ts";
export { findAnswers } from "./answers.ts";
export { findHits, type Hit, type Matches, type PassageQuery, type Question, type RankPage } from "./hits.ts";
export { FULL_VIEW_OFFSET, indexLeftOut } from "./left-out.ts";
export { withLeftOutHits } from "./left-out-hits.ts";
export { type OutlineEntry, outlineOf } from "./outline.ts";
export {
  type IndexedPage,
  indexPage,
  isBackMatter,
  type LinkEvidence,
  type PageIndex,
  type PageText,
} from "./page-index.ts";
export { selectPassages } from "./select.ts";
export { judgeMatch, type MatchQuality } from "./weak-match.ts";
export { type Excerpt, offsetOf, type Passage } from "./writer.ts";
