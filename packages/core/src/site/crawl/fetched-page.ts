import type { Page } from "../../content/index.ts";
import type { CrawlTask } from "./frontier.ts";

/** A page that a crawl has just read, and the means to learn more about it. */
export interface FetchedPage {
  page: Page;
  task: CrawlTask;
  /** Whether this task is the first of the crawl to name the key. */
  isFirstWith(key: string): Promise<boolean>;
  /** Reads an address outside the crawl's order, to see what differs from view to view. Nothing, if that fails. */
  read(url: URL): Promise<Page | undefined>;
}
