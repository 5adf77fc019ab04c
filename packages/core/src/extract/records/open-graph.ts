import type { DataRecord } from "../../content/index.ts";
import { attribute, type Element } from "../html/tree.ts";
import { addValue } from "./values.ts";

const NAMESPACE = /^(?:og|product|article|book|music|video|profile|place|business):/;

/** The page's Open Graph tags as one record, named as on the page without "og:": `title`, `product:price:amount`. */
export function readOpenGraph(elements: Element[]): DataRecord {
  const record: DataRecord = Object.create(null);
  for (const element of elements) {
    if (element.tag !== "meta") continue;
    const name = (attribute(element, "property") ?? attribute(element, "name"))?.trim().toLowerCase();
    const content = attribute(element, "content");
    if (name && content && NAMESPACE.test(name)) addValue(record, name.replace(/^og:/, ""), content);
  }
  return record;
}
