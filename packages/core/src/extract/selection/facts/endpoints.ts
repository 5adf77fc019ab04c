import type { PageBlock } from "../../blocks/types.ts";
import type { Draft } from "../draft.ts";
import { blockCount, type Region } from "../regions.ts";

const METHOD = /^(?:GET|POST|PUT|PATCH|DELETE|DEL|HEAD|OPTIONS)(?= ?\u200b?\/| https?:|$)/i;
const PATH = /^\u200b?(?:\/[\w{:.$~\u200b-]|\/$|https?:\/\/)/;
/** A row of an API reference: the method, the path, a summary and a button or two. */
const MAX_ROW_BLOCKS = 5;
/** A reference's menu repeats its endpoints. */
const MENUS = new Set(["navigation", "nav", "sidebar", "aside", "header", "footer"]);

/** Keeps an API reference's methods and paths with their summaries. They are often links or buttons, and score as such. */
export function keepEndpoints({ stats, boilerplate, set }: Draft): void {
  const { blocks } = stats;
  for (let i = 0; i < blocks.length; i++) {
    const method = METHOD.exec((blocks[i] as PageBlock).text)?.[0];
    if (!method || boilerplate[i]?.isCertain || MENUS.has(boilerplate[i]?.name ?? "")) continue;
    const path = method === blocks[i]?.text ? i + 1 : i;
    if (path > i && !PATH.test(blocks[path]?.text ?? "")) continue;
    set(i, true);
    set(path, true);
    const row = stats.containerOf[path] as Region;
    const summary = blocks[path + 1];
    const hasSummary = summary && path < row.lastBlock && blockCount(row) <= MAX_ROW_BLOCKS;
    if (hasSummary && summary.linkChars === 0 && !boilerplate[path + 1]?.isCertain) set(path + 1, true);
  }
}
