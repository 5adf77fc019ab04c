/** Something that a question asks for by name and a page gives without naming it, as "$12" answers "what is the price". */
interface Entity {
  /** The token that stands for it, in texts that have one and in queries that ask for one. */
  sign: string;
  inText: RegExp;
  inQuery: RegExp;
}

const CURRENCY_CODES =
  "USD|EUR|GBP|JPY|CNY|INR|AUD|CAD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|AED|SGD|HKD|KRW|RUB";
const CURRENCY_SIGN = String.raw`[$£¥\u20a0-\u20c0]`;
const CURRENCY_NAMES = String.raw`(?:dollars?|euros?|cents?|pence|rupees?|yen|kr|Ft|TL)\b|zł|Kč|руб|円|元|원`;
const AMOUNT = String.raw`(?:${CURRENCY_SIGN}|\b(?:${CURRENCY_CODES}|Rs\.?))\s?\d|\d\s?(?:${CURRENCY_SIGN}|(?:${CURRENCY_CODES})\b|${CURRENCY_NAMES})`;

const ENTITIES: Entity[] = [
  {
    sign: "¤",
    inText: new RegExp(AMOUNT),
    inQuery:
      /\b(?:costs?|prices?|priced|pricing|fees?|expensive|cheap(?:er|est)?|how much (?:is|are|for|to))\b|^how much\W?$|kostet|\bkosten\b|teurer|billiger|günstiger|\bpreis|\bprix\b|coûte|precio|cuesta|preço|custa|prezzo|цен[аы]|стоит|fiyat|多少钱|价格|いくら|価格|値段|가격/i,
  },
  {
    sign: "☏",
    inText: /\+\d{1,3}[ (.-][\d ().-]{6,16}\d|\b0\d{1,4}\)?[ ./-]\d{2,4}[ .-]?\d{2,4}|\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b/,
    inQuery: /\b(?:(?:tele)?phone|hotline|helpline|contact|number to call)\b|tel[eé]fon|téléphone|телефон|电话|電話/i,
  },
  { sign: "✉", inText: /\w@[a-z\d-]{1,63}\.[a-z]{2}/i, inQuery: /\b(?:e-?mail|contact)\b|correo|courriel|邮箱/i },
];

/** Every entity has one of these, and most texts have neither. */
const MAY_HOLD_ENTITY = /[\d@]/;

/** The signs of the entities that a text holds. */
export function entitiesIn(text: string): string[] {
  return MAY_HOLD_ENTITY.test(text) ? ENTITIES.filter(({ inText }) => inText.test(text)).map(({ sign }) => sign) : [];
}

/** The signs of the entities that a query asks for. */
export function entitiesAskedFor(query: string): string[] {
  return ENTITIES.filter(({ inQuery }) => inQuery.test(query)).map(({ sign }) => sign);
}
