import { codePoint } from "dingbat-to-unicode";

const SYMBOL_FONT = /^(?:symbol|wingdings(?: [23])?|webdings)(?= ?mt$|$)/i;
/** Office stores a symbol font's characters at their own codes, or this far above them. */
const PRIVATE_AREA = 0xf000;
/** Unicode has a twin for each dingbat, but few readers know the rare ones. */
const FAMILIAR = Object.entries({
  "☑": "🗹",
  "☒": "🗷🗵⮽⌧",
  "☐": "🞎🞏🞐🗆□◻⬜",
  "✓": "🗸",
  "✗": "🗶🗴🗙",
  "→": "🡪🡺🡢🡒",
  "←": "🡨🡸🡠🡐",
  "↑": "🡩🡹🡡🡑",
  "↓": "🡫🡻🡣🡓",
});

export const isSymbolFont = (font: string | undefined = ""): boolean => SYMBOL_FONT.test(font);

/** What a text looks like in a font. In Symbol, "m" is μ. */
export function shownIn(font: string | undefined = "", text: string): string {
  const typeface = SYMBOL_FONT.exec(font)?.[0];
  if (!typeface) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const shown = codePoint(typeface, character.charCodeAt(0) % PRIVATE_AREA)?.string ?? "\ufffd";
    return FAMILIAR.find(([, rare]) => rare.includes(shown))?.[0] ?? shown;
  });
}
