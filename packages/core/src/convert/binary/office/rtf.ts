// The library would give hidden and deleted text as if it stood, and 10^5 as 105.
import type { Inspected, Inspection } from "./inspection.ts";
import { NUMBER_START } from "./superscripts.ts";

/** What holds until its group closes. */
interface Formatting {
  isHidden?: boolean;
  isDeleted?: boolean;
  isRaised?: boolean;
  isInMargin?: boolean;
  /** Whether the group holds no text of the document. */
  isData?: boolean;
}

// A control word with its number, an escaped character, a brace, or text.
const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'..|\\.|[{}]|[^\\{}]+/gs;
const DATA_WORDS = new Set(["stylesheet", "listtable", "fldinst", "pict", "objdata", "xe", "tc", "annotation"]);
const MARGIN_WORD = /^(?:head|foot)er[lrf]?$/;
const CHARACTER_WORD = /^(?:u|tab|line|bullet|e[mn]dash|[lr](?:dbl)?quote)$/;

export function inspectRtf(body: Uint8Array): Inspected {
  const source = Buffer.from(body).toString("latin1");
  const inspection: Inspection = {};
  const outer: Formatting[] = [];
  const kept: string[] = [];
  let formatting: Formatting = {};
  let keptFrom = 0;
  let followsRaised = false;
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const [token, word, number] = match;
    if (token === "{") outer.push(formatting);
    else if (token === "}") formatting = outer.pop() ?? {};
    else if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
    else if (word && !CHARACTER_WORD.test(word)) formatting = apply(formatting, word, number !== "0");
    else if (isUnseen(formatting) && token !== "\\*" && token.trim()) {
      inspection[formatting.isDeleted ? "hasDeletions" : "hasHiddenText"] = true;
      kept.push(source.slice(keptFrom, match.index));
      keptFrom = tokens.lastIndex;
    } else if (token.trim() && !formatting.isData) {
      inspection.hasUnreadMargins ||= formatting.isInMargin && !token.startsWith("\\") && /[a-z]/i.test(token);
      if (formatting.isRaised && !followsRaised && NUMBER_START.test(token.trimStart())) {
        kept.push(source.slice(keptFrom, match.index), "^");
        keptFrom = match.index;
      }
      followsRaised = formatting.isRaised === true;
    }
    if (word === "annotation") inspection.hasComments = true;
  }
  const text = kept.join("") + source.slice(keptFrom);
  return { bytes: Buffer.from(text, "latin1"), inspection };
}

function apply(formatting: Formatting, word: string, isOn: boolean): Formatting {
  if (word === "v") return { ...formatting, isHidden: isOn };
  if (word === "deleted") return { ...formatting, isDeleted: isOn };
  if (word === "super" || word === "nosupersub" || word === "sub") return { ...formatting, isRaised: word === "super" };
  if (MARGIN_WORD.test(word)) return { isInMargin: true };
  if (word === "plain") return { isData: formatting.isData, isInMargin: formatting.isInMargin };
  return DATA_WORDS.has(word) ? { isData: true } : formatting;
}

function isUnseen({ isHidden, isDeleted, isData }: Formatting): boolean {
  return Boolean(isHidden || isDeleted) && !isData;
}
