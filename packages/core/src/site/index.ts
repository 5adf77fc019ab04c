export { readForQuery, type SiteParts, type SiteReading } from "./ask.ts";
export type { ClientParts, SkipReason } from "./client.ts";
export { crawlSite } from "./crawl.ts";
export { type CrawlTask, type Frontier, memoryFrontier } from "./frontier.ts";
export { type MapSettings, mapSite, type SiteMap } from "./map.ts";
export { memoryPace, type Pace } from "./pace.ts";
export { type CrawlSettings, planCrawl } from "./plan.ts";
export type { CrawlItem } from "./visit.ts";
