export { bullmqFrontier, type FrontierOptions, removeCrawl } from "./frontier.ts";
export type { CrawlLocation } from "./state.ts";
