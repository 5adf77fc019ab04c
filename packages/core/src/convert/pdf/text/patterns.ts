const TABLE = "T ?a ?b ?l ?e|T ?A ?B ?L ?E|Tab\\.|Tabelle|Tableau|Tabla|Exhibit|Таблица|表";
const FIGURE = "Figure|F ?I ?G ?U ?R ?E|Fig\\.?|FIG\\.?|Figura|Abb\\.|Chart|Scheme|Рис\\.|[图図]";
// "Table 3 shows" starts a sentence.
const NUMBER = String.raw` ?(?:[A-Z]{0,2}[-.]?\d{1,3}[a-z]?|[IVX]{1,5}\b)(?![\d)]|,? \p{Ll})`;

export const CAPTION = new RegExp(`^(?:Supplementary |Appendix )?(?:${TABLE}|${FIGURE})${NUMBER}`, "u");
export const FIGURE_CAPTION = new RegExp(`^(?:${FIGURE})${NUMBER}`, "u");

/** Whether a line starts a caption. Justified text may have parted the word from its number. */
export function isCaption(line: { text: string }[], kind = CAPTION): boolean {
  return kind.test(`${line[0]?.text} ${line[1]?.text ?? ""}`);
}

export const BULLET = /^[•◦▪▫■□●○◆◇►▸➢➤✓‣∙·*–—-]$/;

/** What starts a list item: a bullet, or a number or a letter with its punctuation. */
export const LIST_MARK = /^(?:[•◦▪▫■●○◆◇►▸➢➤‣∙] ?|[·*–—-] |\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)] |\[\d{1,3}\] )/;

/** A sentence's last mark, with the quotes, brackets and footnote mark that may follow it. */
export const SENTENCE_END = /[.!?:。！？]["”’)\]]{0,2}(?:\^\{?[\d,–-]{1,20}\}?)?$/;
