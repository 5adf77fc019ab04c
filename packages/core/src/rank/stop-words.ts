import { lazy } from "../support/index.ts";
import { hashOf, Token, tokenize } from "./tokens.ts";

// A page's own statistics discount its common words. They cannot discount question words, which are rare in answers.
const STOP_WORDS = [
  "a an the of to in on at by for with from as into about and or but if than then so that this these those there it its",
  "is are was were be been being am do does did done has have had can could should would will may might must shall s t",
  "i me my we our you your he him his she her they them their what which who whom whose when where why how many much",
  "any some please tell explain",
  "der das des dem den ein eine einer einen und ist sind wurde wurden von zu im wer wie wo wann warum welche welcher welches welchen welchem",
  "le la les un une du de et est que qui quoi quel quelle quels quelles quand pourquoi combien",
  "el los las una es del en qué cuál cuáles cómo cuándo dónde quién cuántos cuántas qual quais quem onde quando che cosa quale",
  "и в на с по из что кто как где когда почему сколько какой какая какое какие каких каком какого чем был была было были",
  "ve bir ne nedir neydi kim kimdir hangi nasıl nerede neden kaç mi nelerdir hangisidir da de bu için ile olarak olan",
  "في من على إلى عن ما ماذا متى أين كيف كم لماذا هل هو هي التي الذي كان كانت",
  "का की के को में से है हैं था थी थे ने और क्या कौन कब कहाँ क्यों कैसे किस किसने कितने कितनी",
].join(" ");
const UNSPACED_STOP_WORDS =
  "什么 什麼 哪个 哪些 哪里 多少 如何 怎么 什 么 哪 谁 的 是 了 吗 อะไร ใคร ที่ไหน เมื่อใด เมื่อไร อย่างไร เท่าใด เท่าไร";

const hashes = lazy(() => {
  const found = new Set<number>();
  tokenize(STOP_WORDS, (letters, start, end) => found.add(hashOf(letters, start, end)));
  for (const word of UNSPACED_STOP_WORDS.split(" ")) {
    tokenize(word, (letters, start, end, type) => {
      if (type !== Token.syllable || word.length === 1) found.add(hashOf(letters, start, end));
    });
  }
  return found;
});

export function isStopWord(hash: number): boolean {
  return hashes().has(hash);
}
