import { type Block, textBlocks } from "../../document/index.ts";
import type { DataRecord, RecordValue } from "../records/index.ts";
import { firstText, isOfType, isRecord, recordsOf, valuesOf } from "../records/values.ts";

/** Texts are compared by their first letters, since markup and page write numbers, spaces and signs differently. */
const COMPARED_LETTERS = 40;
/** Each text is looked for in the whole page, so only this many are. */
const MAX_COMPARED = 60;
const TIMES = { prepTime: "Preparation", cookTime: "Cooking", totalTime: "Total time" };
const DURATION = /^P(?:0Y)?(?:0M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:[\d.]+S)?)?$/;

export const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}+/gu, "");

const heading = (level: number, text: string): Block => ({ kind: "heading", level, text });

/** Whether at least half of `texts` are missing from a page's letters. */
export function areMissing(texts: string[], letters: string): boolean {
  const compared = texts.slice(0, MAX_COMPARED);
  const missing = compared.filter((text) => !letters.includes(lettersOf(text).slice(0, COMPARED_LETTERS)));
  return missing.length > 0 && missing.length * 2 >= compared.length;
}

/** The parts of a recipe or a how-to that `letters` lacks. */
export function unshownRecipe(things: DataRecord[], letters: () => string): Block[] {
  const recipe = things.find((thing) => isOfType(thing, /^(?:Recipe|HowTo)$/));
  if (!recipe) return [];
  const ingredients = valuesOf(recipe.recipeIngredient ?? recipe.ingredients ?? recipe.supply).map(ingredientText);
  const steps = stepsOf(recipe.recipeInstructions ?? recipe.step);
  const list = (title: string, items: string[], isNumbered: boolean): Block[] => {
    if (!areMissing(items, letters())) return [];
    const item = (text: string, i: number): Block => ({ kind: "item", text, label: isNumbered ? `${i + 1}.` : "" });
    return [heading(3, title), ...items.map(item)];
  };
  const lists = [...list("Ingredients", ingredients.filter(Boolean), false), ...list("Steps", steps, true)];
  if (lists.length === 0) return [];
  const times = Object.entries(TIMES).map(([property, label]) =>
    labelled(label, duration(firstText(recipe[property]))),
  );
  const summary = [labelled("Yield", firstText(valuesOf(recipe.recipeYield).at(-1))), ...times].join("");
  return [heading(2, firstText(recipe.name) || "Recipe"), ...textBlocks(summary), ...lists];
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

/** The questions whose answers `letters` lacks. */
export function unshownQuestions(things: DataRecord[], letters: () => string): Block[] {
  const questions = things.filter((thing) => isOfType(thing, /^Question$/));
  return questions.flatMap((question, i) => {
    const accepted = recordsOf(question.acceptedAnswer);
    const answers = [...accepted, ...recordsOf(question.suggestedAnswer)];
    const texts = answers.map((answer) => firstText(answer.text));
    if (i >= MAX_COMPARED || !areMissing(texts.slice(0, 3), letters())) return [];
    const name = firstText(question.name);
    const body = firstText(question.text);
    // In a list of frequent questions each has one answer, which needs no introduction.
    const isThread = answers.length > 1 || answers.some((answer) => answer.upvoteCount !== undefined);
    const posts = answers.flatMap((answer, k) => [
      ...(isThread ? [byline(answer, k < accepted.length)] : []),
      ...textBlocks(texts[k] ?? ""),
    ]);
    return [heading(2, name || body), ...textBlocks(name && body !== name ? body : ""), ...posts];
  });
}

function byline(answer: DataRecord, isAccepted: boolean): Block {
  const author = firstText(answer.author);
  const score = firstText(answer.upvoteCount);
  return heading(
    3,
    (isAccepted ? "Accepted answer" : "Answer") + (author && ` by ${author}`) + (score && `, score ${score}`),
  );
}
