export type { Pace } from "../network/index.ts";
export type { ClientParts } from "./client.ts";
export { crawlSite } from "./crawl/crawl.ts";
export { type CrawlTask, type Frontier, memoryFrontier } from "./crawl/frontier.ts";
export { type CrawlSettings, planCrawl } from "./crawl/plan.ts";
export type { CrawlItem } from "./crawl/visit.ts";
export { readForQuery, type SiteParts, type SiteReading } from "./explore/ask.ts";
export { type MapSettings, mapSite, type SiteMap } from "./explore/map.ts";
export type { SkipReason } from "./skip.ts";
