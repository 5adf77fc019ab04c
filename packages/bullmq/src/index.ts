export { bullmqFrontier, removeCrawl } from "./frontier.ts";
