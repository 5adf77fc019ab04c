import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { createWebTools } from "../../../core/src/index.ts";
import type { CorpusPage } from "../extraction/corpus.ts";
import type { CheckOutcome } from "./checks.ts";

// Pages are read whole: under a budget, what is saved would only be spent on more of the page.
const web = createWebTools({ browser: false, limits: { maxChars: Number.MAX_SAFE_INTEGER } });

async function tokensOf({ html, url }: CorpusPage, links: boolean): Promise<number> {
  const result = await web.present({ body: html, contentType: "text/html", url }, { links });
  return result.ok ? encode(result.text, { disallowedSpecial: new Set() }).length : 0;
}

/** The o200k tokens of the main view that `links: false` saves. */
export async function* checkLinkTokens(page: CorpusPage): AsyncGenerator<CheckOutcome> {
  const of = await tokensOf(page, true);
  const count = of - (await tokensOf(page, false));
  yield { row: `Tokens that links: false saves, ${page.type}`, isTrue: count > 0, amount: { count, of } };
}
