import type { DataRecord } from "../../content/index.ts";
import type { Element } from "../html/tree.ts";
import { type JsonObject, readJsonLd } from "../metadata/json-ld.ts";
import type { Base } from "../urls.ts";
import { MICRODATA, RDFA, readItems } from "./microdata.ts";
import { readOpenGraph } from "./open-graph.ts";
import { type Graph, tidyValue } from "./tidy.ts";
import { isRecord } from "./values.ts";

export type { DataRecord, RecordValue } from "../../content/index.ts";

/** Everything that a page describes for machines, once each: JSON-LD, then microdata, RDFa and Open Graph. */
export function readRecords(elements: Element[], base: Base): DataRecord[] {
  const [root] = elements;
  if (!root) return [];
  const records = [
    ...tidyRecords("json-ld", readJsonLd(elements), base),
    ...tidyRecords("microdata", readItems(root, MICRODATA), base),
    ...tidyRecords("rdfa", readItems(root, RDFA), base),
    ...tidyRecords("open-graph", [readOpenGraph(elements)], base),
  ];
  return [...new Map(records.map((record) => [JSON.stringify(record), record])).values()];
}

/** The tidy form of the things that one source gives. */
function tidyRecords(source: string, things: JsonObject[], base: Base): DataRecord[] {
  const graph: Graph = { base, byId: new Map(), inlined: new Set() };
  for (const thing of things) if (typeof thing["@id"] === "string") graph.byId.set(thing["@id"], thing);
  const tidied = things.map((thing) => ({ thing, record: tidyValue(thing, "", graph) }));
  // Things that refer only to each other would otherwise all move, and none be left.
  const hasOutermost = things.some((thing) => !graph.inlined.has(thing));
  return tidied.flatMap(({ thing, record }) => {
    const hasMoved = hasOutermost && graph.inlined.has(thing);
    return isRecord(record) && !hasMoved ? { ...record, "@source": source } : [];
  });
}
