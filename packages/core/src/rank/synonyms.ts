import { lazy } from "../support/index.ts";
import { hashOf } from "./tokens.ts";

/** Everyday English words that a question and its answer often swap, and forms that share no stem. */
const GROUPS = [
  "delete remove drop erase discard, create make build generate construct, start begin began launch commence",
  "stop halt terminate abort cancel kill, end finish complete conclude, change modify alter update edit",
  "get retrieve obtain fetch return, show display print output, find search locate lookup",
  "check test verify validate, allow permit enable, prevent avoid block disable, need require necessary",
  "choose chose pick select, add append insert, combine merge join concatenate, split separate divide, sort order",
  "convert transform cast, run execute invoke, call invoke, save store persist, copy duplicate clone",
  "repeat duplicate, raise throw, error exception failure, folder directory, argument parameter option",
  "setting configuration option, function method, item element entry, row record, column field, string text",
  "empty blank, use using, big large huge size, small little tiny, biggest largest highest maximum max limit",
  "smallest lowest minimum min, fast quick speed performance, faster slower performance, long longer length duration",
  "tall high height, wide width, deep depth, heavy heavier light lighter weigh weight, old age, far distance, hot cold temperature",
  "cost price fee charge expensive, buy bought purchase, sell sold sale, pay paid payment",
  "increase rise rose grow grew, decrease reduce decline fall fell, cause reason because due",
  "effect impact consequence, result outcome finding, goal aim purpose objective, type kind category",
  "main primary major principal, example instance, problem issue difficulty, help assist support, happen occur",
  "contain include comprise consist, mean definition define denote, name called known, differ unlike whereas",
  "same identical equal equivalent, safe risk danger, method approach technique, evaluate measure metric",
  "data dataset corpus, previous prior earlier, first initial original earliest, last final",
  "people person individual human, child children kid, man men male, woman women female, doctor physician clinician",
  "sick ill illness disease, drug medicine medication, treat therapy cure, spread transmit transmission",
  "die died dying death dead, born birth, marry married wife husband spouse, live reside inhabit",
  "located location situated, country nation, city town, company firm business, job work employment, car vehicle",
  "movie film, play portray starring cast, release premiere publish aired, write wrote written author",
  "sing sang sung singer, win won winner, lose lost, lead led leader, founded established, invent discover",
  "build built constructed, make made, give gave given, take took taken, send sent, hold held, find found",
  "become became, come came, say said, speak spoke spoken, teach taught, think thought, keep kept, leave left",
];

/** The hashes of a word and of its regular inflections. */
function formsOf(word: string): number[] {
  const stem = word.replace(/e$/, "");
  return [word, `${word}s`, `${stem}ed`, `${stem}ing`].map((form) => hashOf(Buffer.from(form), 0, form.length));
}

const synonyms = lazy(() => {
  const byForm = new Map<number, number[]>();
  for (const group of GROUPS.flatMap((line) => line.split(", "))) {
    const forms = group.split(" ").flatMap(formsOf);
    for (const form of forms) byForm.set(form, [...(byForm.get(form) ?? []), ...forms]);
  }
  return byForm;
});

/** The hashes of the words by which a page may say the same as the word with this hash. */
export function synonymsOf(hash: number): number[] {
  return synonyms().get(hash) ?? [];
}
