import type { DataRecord, RecordValue } from "../records/index.ts";
import { firstText, isOfType, isRecord, recordsOf, valuesOf } from "../records/values.ts";

/** Texts are compared by their first letters, since markup and page write numbers, spaces and signs differently. */
const COMPARED_LETTERS = 40;
/** Each text is looked for in the whole page, so only this many are. */
const MAX_COMPARED = 60;
const TIMES = { prepTime: "Preparation", cookTime: "Cooking", totalTime: "Total time" };
const DURATION = /^P(?:0Y)?(?:0M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:[\d.]+S)?)?$/;

export const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}+/gu, "");

export function tag(name: string, text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>");
  return text && `<${name}>${escaped}</${name}>`;
}

/** Whether at least half of `texts` are missing from a page's letters. */
export function areMissing(texts: string[], letters: string): boolean {
  const compared = texts.slice(0, MAX_COMPARED);
  const missing = compared.filter((text) => !letters.includes(lettersOf(text).slice(0, COMPARED_LETTERS)));
  return missing.length > 0 && missing.length * 2 >= compared.length;
}

/** HTML for the parts of a recipe or a how-to that `letters` lacks. */
export function unshownRecipe(things: DataRecord[], letters: () => string): string {
  const recipe = things.find((thing) => isOfType(thing, /^(?:Recipe|HowTo)$/));
  if (!recipe) return "";
  const ingredients = valuesOf(recipe.recipeIngredient ?? recipe.ingredients ?? recipe.supply).map(ingredientText);
  const steps = stepsOf(recipe.recipeInstructions ?? recipe.step);
  const list = (heading: string, name: string, items: string[]): string => {
    if (!areMissing(items, letters())) return "";
    return `<h3>${heading}</h3><${name}>${items.map((item) => tag("li", item)).join("")}</${name}>`;
  };
  const lists = list("Ingredients", "ul", ingredients.filter(Boolean)) + list("Steps", "ol", steps);
  if (!lists) return "";
  const times = Object.entries(TIMES).map(([property, label]) =>
    labelled(label, duration(firstText(recipe[property]))),
  );
  const summary = [labelled("Yield", firstText(valuesOf(recipe.recipeYield).at(-1))), ...times].join("");
  return tag("h2", firstText(recipe.name) || "Recipe") + tag("p", summary.trim()) + lists;
}

function labelled(label: string, value: string): string {
  return value && `${label}: ${value}. `;
}

function ingredientText(ingredient: RecordValue): string {
  if (!isRecord(ingredient)) return String(ingredient);
  const parts = [ingredient.value ?? ingredient.requiredQuantity, ingredient.unitText, ingredient.name];
  return parts.map(firstText).join(" ").trim();
}

/** The steps in order. A section's name opens its first step. */
function stepsOf(value: RecordValue | undefined): string[] {
  return valuesOf(value).flatMap((step) => {
    if (!isRecord(step)) return String(step).split("\n");
    const name = firstText(step.name);
    const [first, ...rest] = stepsOf(step.itemListElement);
    if (first !== undefined) return [name ? `${name}: ${first}` : first, ...rest];
    return firstText(step.text) || name || [];
  });
}

function duration(written: string): string {
  const parts = DURATION.exec(written)?.slice(1);
  if (!parts) return written;
  return parts.flatMap((count, i) => (Number(count) > 0 ? `${count} ${["d", "h", "min"][i]}` : [])).join(" ");
}

/** HTML for the questions whose answers `letters` lacks. */
export function unshownQuestions(things: DataRecord[], letters: () => string): string {
  const questions = things.filter((thing) => isOfType(thing, /^Question$/));
  const written = questions.map((question, i) => {
    const accepted = recordsOf(question.acceptedAnswer);
    const answers = [...accepted, ...recordsOf(question.suggestedAnswer)];
    const texts = answers.map((answer) => firstText(answer.text));
    if (i >= MAX_COMPARED || !areMissing(texts.slice(0, 3), letters())) return "";
    const name = firstText(question.name);
    const body = firstText(question.text);
    // In a list of frequent questions each has one answer, which needs no introduction.
    const isThread = answers.length > 1 || answers.some((answer) => answer.upvoteCount !== undefined);
    const posts = answers.map(
      (answer, k) => (isThread ? byline(answer, k < accepted.length) : "") + tag("p", texts[k] ?? ""),
    );
    return tag("h2", name || body) + (name && body !== name ? tag("p", body) : "") + posts.join("");
  });
  return written.join("");
}

function byline(answer: DataRecord, isAccepted: boolean): string {
  const author = firstText(answer.author);
  const score = firstText(answer.upvoteCount);
  return tag(
    "h3",
    (isAccepted ? "Accepted answer" : "Answer") + (author && ` by ${author}`) + (score && `, score ${score}`),
  );
}
