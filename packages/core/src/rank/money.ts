/** Stands for any amount of money, in texts and in queries, since a price seldom comes with the word "price". */
export const MONEY_SIGN = "¤";

const CODES = "USD|EUR|GBP|JPY|CNY|INR|AUD|CAD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|AED|SGD|HKD|KRW|RUB|TRY";
const NAMES = String.raw`(?:dollars?|euros?|cents?|pence|rupees?|yen|kr|Ft|TL)\b|zł|Kč|руб|円|元|원`;
const AMOUNT = new RegExp(
  String.raw`(?:\p{Sc}|\b(?:${CODES}|Rs\.?))\s?\d|\d\s?(?:\p{Sc}|(?:${CODES})\b|${NAMES})`,
  "u",
);
const ASKS_FOR_PRICE =
  /\b(?:costs?|prices?|priced|pricing|fees?|expensive|cheap(?:est)?|how much (?:is|are|for|to))\b|kostet|\bpreis|\bprix\b|coûte|precio|cuesta|preço|custa|prezzo|цен[аы]|стоит|fiyat|多少钱|价格|いくら|価格|値段|가격/i;

export const hasAmount = (text: string): boolean => AMOUNT.test(text);
export const asksForPrice = (query: string): boolean => ASKS_FOR_PRICE.test(query);
