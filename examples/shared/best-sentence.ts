import { rank } from "@webtools/core";

const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** Stands in for a model: the sentence of the excerpts that best matches the question, and the excerpt that has it. */
export async function bestSentence<Excerpt extends { text: string }>(
  excerpts: Excerpt[],
  question: string,
): Promise<{ text: string; excerpt: Excerpt } | undefined> {
  const sentences = excerpts.flatMap((excerpt) => sentencesOf(excerpt.text).map((text) => ({ text, excerpt })));
  const [best] = await rank(sentences, question, { limit: 1 });
  return best?.item;
}

/** Headings, and the lines that give a passage's place, say nothing by themselves. */
function sentencesOf(markdown: string): string[] {
  return markdown
    .split("\n")
    .filter((line) => !/^(?:#|\[offset \d)/.test(line))
    .flatMap((line) => Array.from(segmenter.segment(line), ({ segment }) => segment.trim()))
    .filter(Boolean);
}
