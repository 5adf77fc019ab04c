import { attribute, closest, type Element } from "../html/tree.ts";
import { contentElements, type DiagnosedPage } from "./content.ts";

/**
 * A page that a site sends with status 200 in place of the one that was asked for. A `passwordForm` has some text
 * beside it and a `nameForm` asks for no password yet, so it takes a redirect to show that they are one.
 */
export type SoftErrorSign = "signIn" | "passwordForm" | "nameForm" | "notFound";

// Such pages say little. The plainer the title, the more else there may be, such as a list of popular articles.
const BARE_CHARS = 400;
const SHORT_CHARS = 1200;
const MAX_CHARS = 4000;

const SIGN_IN_TITLE =
  /^(?:(?:please|member|user|customer|account|staff) )?(?:(?:sign|log)[ -]?(?:in|on)|single sign-on|authentication required)(?: (?:to|with|or|required|page)\b.{0,50})?$|^(?:anmeld(?:en|ung)|einloggen|connexion|se connecter|iniciar sesi[oó]n|accedi|entrar|inloggen|вход|войти|登录|ログイン|로그인)$/i;
const DEMANDS_SIGN_IN =
  /\b(?:(?:must|need to|have to) (?:be )?|please )(?:sign|log)(?:ged|ed)?[ -]?in to (?:view|see|read|access|continue)\b/i;
/** The same in other languages: a word for signing in, and one for what it would let the visitor do. */
const DEMANDS_SIGN_IN_ABROAD = [
  /(?:melden sie sich|melde dich|anmelden|angemeldet|einloggen)[^.!\n]{0,30}\bum [^.!\n]{0,40}(?:fortzufahren|(?:an)?zu ?sehen|zu lesen|zuzugreifen)/,
  /(?:connecte[rz]|connecté)[^.!\n]{0,20}pour (?:continuer|voir|consulter|lire|accéder)/,
  /(?:inici(?:ar|a|e) sesión|(?:fazer|faça) login|iniciar sessão)[^.!\n]{0,20}para (?:continuar|ver|leer|ler|acceder|acessar|aceder)/,
  /(?:accedi|accedere|l['’]accesso)[^.!\n]{0,20}per (?:continuare|vedere|visualizzare|leggere)/,
  /(?:log in|inloggen|ingelogd)[^.!\n]{0,20}om [^.!\n]{0,40}te (?:gaan|bekijken|zien|lezen)/,
  /(?:войдите|войти|авторизуйтесь)[^.!\n]{0,30}чтобы (?:продолжить|просмотреть|увидеть|читать)/,
  /登录后(?:才能|即可|方可)?(?:继续|查看|访问|阅读)|(?:閲覧|表示|続行|続ける)[^。\n]{0,10}ログイン(?:が必要|してください)/,
];
const OFFERS_PROVIDER = /\b(?:continue|sign in|log in) with (?:Google|Microsoft|GitHub|Apple|Okta|SSO)\b/i;
const NAME_FIELD = /^(?:email|username|identifier)\b/i;
const LONG_LINE = /^.{140}/m;

const NOT_FOUND_TITLE =
  /^(?:(?:oops|sorry|error|http)\W{0,3}){0,2}(?:404(?:\W{0,3}(?:error|page))?|(?:404\W{0,3})?(?:(?:page|file|content|article|product|item|post|listing|document|resource) )?not found(?:\W{0,3}404)?|nothing (?:found|here)|(?:404\W{0,3})?(?:seite nicht gefunden|page (?:introuvable|non trouvée)|p[aá]gina (?:no|não|non) (?:encontrada|trovata)|pagina niet gevonden|страница не найдена|页面(?:不存在|未找到)|ページが見つかりません(?:でした)?))\W{0,3}$/i;
const THING = "(?:page|article|product|item|post|listing|document|content)";
const CANNOT = "(?:could ?n[o'’]t|can ?n?[o'’]t|unable to)";
const SAYS_NOT_FOUND = new RegExp(
  String.raw`\b(?:(?:this|that|the requested) ${THING}|the ${THING} (?:that )?you[^.\n]{1,30}) (?:does ?n[o'’]t exist|no longer exists|(?:is|was) (?:no longer available|not found)|${CANNOT} be found|(?:has been|was) (?:removed|deleted))|\b${CANNOT} (?:seem to )?find (?:(?:the|that|this) ${THING}|what you)`,
  "i",
);
const SAYS_NOT_FOUND_ABROAD =
  /\b(?:page|seite|p[aá]gina)\b[^.\n]{0,40} (?:est introuvable|n['’]existe (?:pas|plus)|existiert (?:leider )?nicht|nicht gefunden|no existe|não (?:existe|foi encontrada)|non esiste|bestaat niet)|ページ[はが]見つかりません|页面不存在|страница не (?:найдена|существует)/i;

/** The parts of the title, and the first heading. */
function titlesOf({ title, shown }: DiagnosedPage): string[] {
  const heading = shown.find(({ level }) => level > 0 && level <= 3)?.text.slice(0, 100) ?? "";
  return [title, ...title.slice(0, 200).split(/ [|·•–—-] |: /), heading].map((each) => each.trim());
}

const isPasswordField = (field: Element): boolean =>
  field.tag === "input" &&
  attribute(field, "type")?.toLowerCase() === "password" &&
  attribute(field, "autocomplete") !== "new-password";

const isNameField = ({ tag, attributes }: Element): boolean =>
  tag === "input" && attributes.some((value, i) => i % 2 === 1 && NAME_FIELD.test(value));

const demandsSignIn = (text: string): boolean =>
  DEMANDS_SIGN_IN.test(text) || DEMANDS_SIGN_IN_ABROAD.some((wording) => wording.test(text.toLowerCase()));

/** What a page is by its own words, if it is no content but a sign-in form or a "not found". */
export function softErrorOf(read: DiagnosedPage, text: string): SoftErrorSign | undefined {
  const { page } = read;
  if (text.length > MAX_CHARS) return undefined;
  const titles = titlesOf(read);
  const isShort = text.length <= SHORT_CHARS;
  if (titles.some((each) => NOT_FOUND_TITLE.test(each))) return "notFound";
  const opening = isShort ? text.slice(0, BARE_CHARS) : "";
  if (SAYS_NOT_FOUND.test(opening) || SAYS_NOT_FOUND_ABROAD.test(opening)) return "notFound";

  // A form in a menu or a sidebar is an offer, not a demand.
  const content = isShort ? contentElements(page) : [];
  if (titles.some((each) => SIGN_IN_TITLE.test(each))) {
    // A guide to signing in has such a title too, but nothing to fill in.
    const hasForm =
      isShort && (text.length <= BARE_CHARS || content.some(({ tag }) => tag === "form" || tag === "input"));
    const isShownField = (field: Element): boolean => isPasswordField(field) && !closest(field, page.isHidden);
    return hasForm || page.elements.some(isShownField) ? "signIn" : undefined;
  }
  if (text.length <= BARE_CHARS && demandsSignIn(text)) return "signIn";
  if (text.length <= BARE_CHARS && OFFERS_PROVIDER.test(text)) return "nameForm";
  if (!content.some(isPasswordField)) return content.some(isNameField) ? "nameForm" : undefined;
  return text.length <= BARE_CHARS && !LONG_LINE.test(text) ? "signIn" : "passwordForm";
}
