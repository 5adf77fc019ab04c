import { scriptsOf } from "../../../core/src/extract/diagnosis/content.ts";
import { diagnose } from "../../../core/src/extract/diagnosis/index.ts";
import { readPage, writeDocument } from "../../../core/src/extract/pipeline.ts";
import { loadScorer } from "../../../core/src/extract/selection/model.ts";
import { weights } from "../../../core/src/extract/selection/weights.generated.ts";
import { readCorpus } from "../extraction/corpus.ts";
import { metrics } from "../extraction/metrics.ts";
import { markdownToText } from "../extraction/plain-text.ts";

const GOOD_F1 = 0.8;

/** How many of the corpus pages that plain HTTP reads well would be sent to the browser all the same. */
export async function countNeedlessRenders(): Promise<{
  good: number;
  asking: number;
  withScripts: number;
  askingWithScripts: number;
  msPerPage: number;
}> {
  const counts = { pages: 0, good: 0, asking: 0, withScripts: 0, askingWithScripts: 0, totalMs: 0 };
  const model = loadScorer(JSON.parse(weights));
  for await (const page of readCorpus()) {
    const reading = readPage(page.html, { url: page.url }, () => model);
    const document = writeDocument(reading, {});
    const start = performance.now();
    const reason = diagnose(reading).browserReason;
    counts.totalMs += performance.now() - start;
    counts.pages++;
    const metric = metrics[page.corpus];
    if (metric.f1([metric.count(markdownToText(document.markdown), page)]) < GOOD_F1) continue;
    counts.good++;
    if (reason) counts.asking++;
    // Some pages were saved without their scripts, which flatters the count.
    if (scriptsOf(reading.page).length === 0) continue;
    counts.withScripts++;
    if (reason) counts.askingWithScripts++;
  }
  return { ...counts, msPerPage: counts.totalMs / counts.pages };
}
