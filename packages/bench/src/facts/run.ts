// Measures silent loss, which F1 does not: are a page's key facts shown, can left-out text be found, and is the model
// told when much is missing? The labels are the pages' own JSON-LD and WCXB's text.
import { parseArgs } from "node:util";
import { createWebTools } from "../../../core/src/index.ts";
import { type CorpusPage, readCorpus } from "../extraction/corpus.ts";
import { round } from "../figures.ts";
import { CHECKS, type Show, type Shown } from "./checks.ts";

const USAGE = `Usage: ./run bench facts [${Object.keys(CHECKS).join("] [")}] [--sample 0.25] [--list]
  --list  print each observation, with its page`;

const web = createWebTools({ browser: false });

/** Checks share a page's views, so each is made once. */
function showerOf({ html, url }: CorpusPage): Show {
  const shown = new Map<string, Shown | undefined>();
  return async (input) => {
    const key = JSON.stringify(input);
    if (shown.has(key)) return shown.get(key);
    const result = await web.present({ body: html, contentType: "text/html", url }, input);
    if (result.ok) {
      const { content, nextOffset, records } = result.data as {
        content: string;
        nextOffset?: number;
        records?: unknown;
      };
      shown.set(key, { text: result.text, content, isCut: Boolean(nextOffset), records });
    }
    return shown.get(key);
  };
}

async function measure(names: string[], sample: number, isListed: boolean): Promise<void> {
  const checks = names.flatMap((name) => CHECKS[name] ?? []);
  const rows = new Map<string, { count: number; of: number }>();
  for await (const page of readCorpus(sample, "wcxb")) {
    const show = showerOf(page);
    for (const check of checks) {
      for await (const { row, isTrue, detail = "", amount = { count: Number(isTrue), of: 1 } } of check(page, show)) {
        const { count, of } = rows.get(row) ?? { count: 0, of: 0 };
        rows.set(row, { count: count + amount.count, of: of + amount.of });
        if (isListed) console.log([isTrue ? "yes" : "no", row, page.id, page.url, detail].join("\t"));
      }
    }
  }
  const table = [...rows].map(([row, { count, of }]) => [row, { "%": round((100 * count) / of, 1), count, of }]);
  console.table(Object.fromEntries(table));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: "string", default: "1" }, list: { type: "boolean" }, help: { type: "boolean" } },
});
const sample = Number(values.sample);
if (values.help || !(sample > 0) || positionals.some((name) => !Object.hasOwn(CHECKS, name))) {
  console.error(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else {
  await measure(positionals.length > 0 ? positionals : Object.keys(CHECKS), sample, values.list ?? false);
}
await web.close();
