export { findHits, type Hit, type Matches, type PassageQuery, type RankPage } from "./hits.ts";
export { outlineOf } from "./outline.ts";
export { type IndexedPage, indexPage, isBackMatter, type PageIndex } from "./page-index.ts";
export { selectPassages } from "./select.ts";
export type { Excerpt } from "./writer.ts";
