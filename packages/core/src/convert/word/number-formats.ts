// The ways in which Word counts a list, by the names that its files give them.
import { romanNumeral } from "../../support/index.ts";

const MAX_SPELLED = 999;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";
/** After the last sign, these begin again with each one doubled. */
const ALPHABETS: Record<string, string> = {
  lowerLetter: LATIN,
  upperLetter: LATIN.toUpperCase(),
  russianLower: RUSSIAN,
  russianUpper: RUSSIAN.toUpperCase(),
  chicago: "*†‡§",
  hebrew2: "אבגדהוזחטיכלמנסעפצקרשת",
  arabicAlpha: "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
  arabicAbjad: "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
  thaiLetters: "กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ",
  hindiVowels: "कखगघङचछजझञटठडढणतथदधन",
  ganada: "가나다라마바사아자차카타파하",
  chosung: "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
  aiueo: "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
  iroha: "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン",
};
/** After the last sign, these go on in digits. */
const SERIES: Record<string, string> = {
  decimalEnclosedCircle: "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
  decimalEnclosedCircleChinese: "①②③④⑤⑥⑦⑧⑨⑩",
  ideographEnclosedCircle: "㊀㊁㊂㊃㊄㊅㊆㊇㊈㊉",
  ideographTraditional: "甲乙丙丁戊己庚辛壬癸",
  ideographZodiac: "子丑寅卯辰巳午未申酉戌亥",
};
const HAN = "〇一二三四五六七八九";
const DIGITS: Record<string, string> = {
  decimalFullWidth: "０１２３４５６７８９",
  thaiNumbers: "๐๑๒๓๔๕๖๗๘๙",
  hindiNumbers: "०१२३४५६७८९",
  ideographDigital: HAN,
  taiwaneseDigital: HAN,
  koreanDigital: "영일이삼사오육칠팔구",
};
/** The digits, then ten and a hundred. */
const COUNTING: Record<string, string> = {
  chineseCounting: `${HAN}十百`,
  chineseCountingThousand: `${HAN}十百`,
  japaneseCounting: `${HAN}十百`,
  taiwaneseCounting: `${HAN}十百`,
  taiwaneseCountingThousand: `${HAN}十百`,
  chineseLegalSimplified: "零壹贰叁肆伍陆柒捌玖拾佰",
  ideographLegalTraditional: "零壹貳參肆伍陸柒捌玖拾佰",
  koreanCounting: "영일이삼사오육칠팔구십백",
};
const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINAL_WORDS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const RULES: Record<string, (number: number) => string> = {
  lowerRoman: romanNumeral,
  upperRoman: (number) => romanNumeral(number).toUpperCase(),
  hex: (number) => number.toString(16).toUpperCase(),
  numberInDash: (number) => `- ${number} -`,
  decimalEnclosedParen: (number) => `(${number})`,
  decimalEnclosedFullstop: (number) => `${number}.`,
  ordinal: (number) => `${number}${ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)]}`,
  cardinalText: (number) => capitalised(inWords(number)),
  ordinalText: (number) =>
    capitalised(
      inWords(number).replace(/[a-z]{1,9}$/, (last) => ORDINAL_WORDS[last] ?? `${last.replace(/y$/, "ie")}th`),
    ),
  hebrew1: hebrewNumeral,
};

/** A format that is not known counts in digits. One such as "001, 002, 003, ..." gives their width. */
export function formatNumber(number: number, format: string): string {
  if (format === "none" || format === "bullet") return "";
  const zeros = format === "decimalZero" ? 1 : (/^0{1,9}(?=1,)/.exec(format)?.[0].length ?? 0);
  const decimal = String(number).padStart(zeros + 1, "0");
  if (number < 1 || number > MAX_SPELLED) return decimal;
  const pick = <Value>(table: Record<string, Value>): Value | undefined => {
    const name = format.replace(/(?<=^aiueo|^iroha)FullWidth$|(?<=Width)2$/, "");
    return Object.hasOwn(table, name) ? table[name] : undefined;
  };
  const alphabet = pick(ALPHABETS);
  if (alphabet) return alphabet.charAt((number - 1) % alphabet.length).repeat(Math.ceil(number / alphabet.length));
  const digits = pick(DIGITS);
  if (digits) return decimal.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
  const signs = pick(COUNTING);
  if (signs) return counted(number, signs);
  return pick(SERIES)?.[number - 1] ?? pick(RULES)?.(number) ?? decimal;
}

function inWords(number: number): string {
  if (number < 20) return ONES[number] as string;
  const [unit, separator] = number < 100 ? [10, "-"] : [100, " "];
  const count = Math.floor(number / unit);
  const head = unit === 10 ? TENS[count - 2] : `${ONES[count]} hundred`;
  return number % unit === 0 ? `${head}` : `${head}${separator}${inWords(number % unit)}`;
}

/** 21 is two, ten, one. */
function counted(number: number, signs: string): string {
  const [hundreds, tens, ones] = [Math.floor(number / 100), Math.floor(number / 10) % 10, number % 10];
  const sign = (digit: number): string => signs.charAt(digit);
  const tensPart = tens === 0 ? "" : (number < 20 ? "" : sign(tens)) + sign(10);
  const gap = hundreds > 0 && tens === 0 && ones > 0 ? sign(0) : "";
  return (hundreds > 0 ? sign(hundreds) + sign(11) : "") + gap + tensPart + (ones > 0 ? sign(ones) : "");
}

function hebrewNumeral(number: number): string {
  const hundreds = "ת".repeat(Math.floor(number / 400)) + " קרש".charAt(Math.floor(number / 100) % 4);
  const rest = " יכלמנסעפצ".charAt(Math.floor(number / 10) % 10) + " אבגדהוזחט".charAt(number % 10);
  // 15 and 16 are written as 9 + 6 and 9 + 7.
  return (hundreds + rest.replace("יה", "טו").replace("יו", "טז")).replaceAll(" ", "");
}
