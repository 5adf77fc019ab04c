// What an address and its name say about a page, whatever the question.

const INDEX_NAME =
  /^(?:(?:table of|complete|full|general|main|alphabetical|keyword|concept|subject|function|command|class|site) ){0,3}(?:index|contents|site ?map)$|^(?:all|list of(?: all)?) (?:items|classes|pages|packages|topics|articles)\b|^a ?[-–] ?z\b|\bquick[ -]reference$/i;
const INDEX_PATH =
  /\/(?:\w{0,12}index-all|(?:gen|book|key\w{0,6}|doc|site)_?index|contents|toc|site-?map|all)(?:\.html?|\/)?$/i;
/** An index of one kind of thing. */
const PART_INDEX_NAME = /^(?:\S{1,40} ){1,2}Index$|^(?:Related Pages|(?:Class|Module) List)$/;
/** What Doxygen and Sphinx write beside the front page. Elsewhere, these are the names of ordinary chapters. */
const GENERATED_LISTS = ["modules.html", "pages.html", "topics.html"];
const SECTION_NAME =
  /\b(?:documentation|docs|reference|manual|guides?|api|library|modules|classes|functions|commands|directives|topics|faqs?|help|support)\b/i;
const FOLDER_PATH = /\/(?:index\.html?)?$/;
const HISTORY = /change-?log|changes|release|whats-?new|\bnews\b|history/i;
const LEGAL = /licen[cs]e|copying|copyright/i;
const SOURCE_PATH =
  /\/(?:_sources|_modules|src|src-html|class-use)\/|[_-](?:source|members)\.html$|\/(?:print|search|login)(?:\.html)?$/;
const LANGUAGE_FOLDER = /\/([a-z]{2}(?:[-_][a-z]{2,4})?)\//i;

const folderOf = ({ pathname }: URL): string => pathname.slice(0, pathname.lastIndexOf("/") + 1);

/** How likely a page is to list many others: 1 for an index or a table of contents, less for a section's front page. */
export function hubLikelihood({ pathname }: URL, name: string, start: URL): number {
  if (INDEX_PATH.test(pathname) || INDEX_NAME.test(name)) return 1;
  const isGeneratedList = GENERATED_LISTS.some((file) => pathname === folderOf(start) + file);
  if (isGeneratedList || PART_INDEX_NAME.test(name)) return 0.8;
  const isNamedAsSection = name.length <= 40 && SECTION_NAME.test(name);
  return (isNamedAsSection ? 0.2 : 0) + (FOLDER_PATH.test(pathname) ? 0.15 : 0);
}

/** What a page's priority is multiplied by. Changelogs, licences and source listings have every word, and seldom the answer. */
export function relevancePrior({ pathname, search }: URL, start: URL, query: string): number {
  const folder = folderOf(start);
  const [language, startLanguage] = [pathname, folder].map((path) => LANGUAGE_FOLDER.exec(path)?.[1]);
  let prior = 1;
  if (!pathname.startsWith(folder)) prior *= language && startLanguage && language !== startLanguage ? 0.05 : 0.7;
  if (HISTORY.test(pathname) && !HISTORY.test(query) && !HISTORY.test(folder)) prior *= 0.4;
  if (LEGAL.test(pathname) && !LEGAL.test(query) && !LEGAL.test(folder)) prior *= 0.4;
  if (SOURCE_PATH.test(pathname) && !SOURCE_PATH.test(folder)) prior *= 0.3;
  return search && !start.search ? prior * 0.8 : prior;
}
