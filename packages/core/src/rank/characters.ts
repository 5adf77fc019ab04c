/** What a character is to the tokenizer. */
export const Class = {
  unknown: 0,
  gap: 1,
  /** Accents, Arabic vowel signs and joiners, which people leave out when they type. */
  ignored: 2,
  lower: 3,
  upper: 4,
  digit: 5,
  underscore: 6,
  symbol: 7,
  /** Han, kana and Hangul: about a syllable each, with no spaces to rely on. */
  syllable: 8,
  /** Thai, Lao, Khmer and Burmese letters, written without spaces. */
  unspaced: 9,
} as const;

const classes = new Uint8Array(0x10000);
/** Each character's form without case, accent or width. Filled by `classOf`. */
export const folded = new Uint16Array(0x10000);

const SAME_LETTER: Record<string, string> = {
  ı: "i",
  ς: "σ",
  ø: "o",
  ł: "l",
  đ: "d",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ٱ: "ا",
};
const IGNORED = /[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u093c]|[\ufe00-\ufe0f]|\u0640|\p{Cf}/u;
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function fold(character: string): string {
  const code = character.charCodeAt(0);
  const zero = DIGIT_ZEROS.find((first) => code >= first && code < first + 10);
  if (zero) return String(code - zero);
  const hasAccents = code < 0xe00 || (code >= 0x1e00 && code < 0x2000);
  const plain = character
    .normalize(hasAccents ? "NFKD" : "NFKC")
    .charAt(0)
    .toLowerCase()
    .charAt(0);
  return SAME_LETTER[plain] ?? plain;
}

function classify(character: string, plain: string): number {
  if (IGNORED.test(character)) return Class.ignored;
  if (character === "_") return Class.underscore;
  if (/[-<>=!~@#%^&*+|/?:$]/.test(character) || /[\p{Sc}\p{So}]/u.test(character)) return Class.symbol;
  // Halves of the characters beyond the basic plane: rare Han and emoji, which pairs of halves find again.
  if (/[\ud800-\udfff]/.test(character)) return Class.syllable;
  if (!/[\p{L}\p{M}\p{N}]/u.test(character)) return Class.gap;
  if (/\d/.test(plain)) return Class.digit;
  if (/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u.test(plain)) return Class.syllable;
  if (/[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u.test(plain)) return Class.unspaced;
  return /\p{Lu}/u.test(character) ? Class.upper : Class.lower;
}

function learn(code: number): number {
  const character = String.fromCharCode(code);
  const plain = fold(character);
  const found = classify(character, plain);
  folded[code] = found === Class.symbol ? code : plain.charCodeAt(0);
  classes[code] = found;
  return found;
}

/** Looked up once for each character ever seen, so that loading costs nothing and tokenizing needs no regex. */
export function classOf(code: number): number {
  return classes[code] || learn(code);
}

// Ligatures from PDFs, Arabic presentation forms, half-width kana, and kana or Hangul in decomposed form.
const NEEDS_NORMALIZING = /[ßœæ\u1100-\u11ff\u3099\u309a\ufb00-\ufdff\ufe70-\ufefc\uff66-\uff9f]/;

/** Spells out the characters that stand for several, which folding one at a time cannot do. */
export function spellOut(text: string): string {
  if (!NEEDS_NORMALIZING.test(text)) return text;
  return text.normalize("NFKC").replaceAll("ß", "ss").replaceAll("œ", "oe").replaceAll("æ", "ae");
}
