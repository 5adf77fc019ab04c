// What an address and its name say about a page, whatever the question.

const INDEX_NAME =
  /^(?:(?:table of|complete|full|general|main|alphabetical|keyword|concept|subject|function|command|class|site) ){0,3}(?:index|contents|site ?map)$|^(?:all|list of(?: all)?) (?:items|classes|pages|packages|topics|articles)\b|^a ?[-–] ?z\b|\bquick[ -]reference$/i;
const INDEX_PATH =
  /\/(?:\w{0,12}index-all|(?:gen|book|key\w{0,6}|doc|site)_?index|contents|toc|site-?map|all)(?:\.html?|\/)?$/i;
const SECTION_NAME =
  /\b(?:documentation|docs|reference|manual|guides?|api|library|modules|classes|functions|commands|directives|topics|faqs?|help|support)\b/i;
const FOLDER_PATH = /\/(?:index\.html?)?$/;
const HISTORY = /change-?log|changes|release|whats-?new|\bnews\b|history/i;
const SOURCE_PATH =
  /\/(?:_sources|_modules|src|src-html|class-use)\/|[_-](?:source|members)\.html$|\/(?:print|search|login)(?:\.html)?$/;
const LANGUAGE_FOLDER = /\/([a-z]{2}(?:[-_][a-z]{2,4})?)\//i;

/** How likely a page is to list many others: 1 for an index or a table of contents, less for a section's front page. */
export function hubLikelihood({ pathname }: URL, name: string): number {
  if (INDEX_PATH.test(pathname) || INDEX_NAME.test(name)) return 1;
  const isNamedAsSection = name.length <= 40 && SECTION_NAME.test(name);
  return (isNamedAsSection ? 0.2 : 0) + (FOLDER_PATH.test(pathname) ? 0.15 : 0);
}

/** What a page's promise is multiplied by. Changelogs and source listings have every word, and seldom the answer. */
export function relevancePrior({ pathname, search }: URL, start: URL, query: string): number {
  const folder = start.pathname.slice(0, start.pathname.lastIndexOf("/") + 1);
  const [language, startLanguage] = [pathname, folder].map((path) => LANGUAGE_FOLDER.exec(path)?.[1]);
  let prior = 1;
  if (!pathname.startsWith(folder)) prior *= language && startLanguage && language !== startLanguage ? 0.05 : 0.7;
  if (HISTORY.test(pathname) && !HISTORY.test(query) && !HISTORY.test(folder)) prior *= 0.4;
  if (SOURCE_PATH.test(pathname) && !SOURCE_PATH.test(folder)) prior *= 0.3;
  return search && !start.search ? prior * 0.8 : prior;
}
