import { classReader } from "../html/classes.ts";
import { Trait } from "../html/tags.ts";
import { attribute, type Element } from "../html/tree.ts";

/**
 * What an element's tag, role, class and id suggest that it is. The model learns how far to trust each.
 * A word in angle brackets is a tag, and one after @ is a role.
 */
export const WORDS_BY_HINT = {
  navTag: "<nav> @navigation @menu @menubar @search",
  headerTag: "<header> @banner",
  footerTag: "<footer> @contentinfo",
  asideTag: "<aside> @complementary",
  mainTag: "<main> @main",
  articleTag: "<article> @article",
  sectionTag: "<section>",
  formTag: "<form> <fieldset>",
  figureTag: "<figure> <figcaption>",
  quoteTag: "<blockquote>",
  listTag: "<ul> <ol> <dl>",
  tableTag: "<table>",
  noscriptTag: "<noscript>",
  dialog: "<dialog> @dialog @alertdialog modal popup overlay lightbox drawer popover flyout offcanvas tooltip toast",
  consent: "cookie cookies consent gdpr cmp onetrust cookiebot didomi usercentrics ccpa cky cmplz truste osano iubenda",
  nav: "nav navbar navigation navi menu menus submenu megamenu dropdown topbar toolbar skip subnav sidenav navbox navheader navfooter",
  breadcrumb: "breadcrumb breadcrumbs crumbs crumb",
  pager: "pagination pager paging prev previous next pagenav",
  header: "header masthead head top",
  footer: "footer foot bottom copyright colophon legal imprint",
  sidebar: "sidebar aside side rail secondary sphinxsidebar",
  widget: "widget widgets module",
  main: "main primary maincontent",
  content: "content contents inhalt",
  body: "body articlebody text prose richtext rich rte wysiwyg markdown copy paragraph editor bodytext",
  article: "article story entry blog news hentry",
  post: "post posts postbody",
  thread: "thread topic forum message messages discussion answer answers question cooked postbit",
  comment: "comment comments commentlist reply replies respond disqus kommentar kommentare",
  signature: "signature sig userinfo profile postprofile avatar user member badge badges stats",
  related:
    "related recommended recommendations recommendation similar popular trending more latest recent upsell outbrain taboola also",
  teaser: "teaser excerpt preview snippet",
  share: "share sharing social sharedaddy follow facebook twitter addthis shariff",
  promo: "ad ads advert advertisement advertising sponsor sponsored promo promotion banner adsbygoogle anzeige werbung",
  signup: "newsletter subscribe subscription signup login register paywall mailchimp optin donate",
  action: "cta button btn buttons actions action controls tools vote like print feedback",
  meta: "meta metadata date time timestamp published posted info <time>",
  author: "author authors byline bio autor",
  tags: "tags tag categories category topics labels taxonomy",
  caption: "caption credit credits image img photo media video gallery",
  title: "title headline heading",
  lead: "intro lead summary subtitle standfirst dek abstract hero",
  description: "description desc details detail overview features feature specs specifications spec",
  product: "product products pdp sku",
  price: "price prices pricing money stock availability",
  cart: "cart basket checkout shipping wishlist minicart quantity swatch variant",
  review: "review reviews rating ratings testimonial testimonials stars",
  filter: "filter filters facet facets sort refine search",
  card: "card cards tile item teaser result",
  collection: "grid list listing collection results items feed",
  slider: "slider carousel swiper slick slide",
  fold: "<details> @tabpanel accordion faq faqs collapse tab tabs panel toggle",
  toc: "toc toctree",
  note: "footnote footnotes references reference citation bibliography note disclaimer disclosure",
  docs: "docs doc documentation section sect1 sect2 refsect1 api",
  device: "mobile desktop sticky hidden hide noprint nocontent",
  contact: "contact address kontakt <address>",
} as const;

export type Hint = keyof typeof WORDS_BY_HINT;
export const HINTS = Object.keys(WORDS_BY_HINT) as Hint[];
/** Each hint's position in `HINTS`. */
export const HINT = Object.fromEntries(HINTS.map((hint, i) => [hint, i])) as Record<Hint, number>;

const hintsByWord = new Map<string, number>();
const hintsByRole = new Map<string, number>();
const hintsByTag = new Map<string, number>();
for (const hint of HINTS) {
  for (const word of WORDS_BY_HINT[hint].split(" ")) {
    if (word.startsWith("<")) hintsByTag.set(word.slice(1, -1), HINT[hint]);
    else if (word.startsWith("@")) hintsByRole.set(word.slice(1), HINT[hint]);
    else if (!hintsByWord.has(word)) hintsByWord.set(word, HINT[hint]);
  }
}

const MAX_NAME_CHARS = 300;
/** Utility classes and the classes that name a post's tags say nothing about the element. */
const NOISE =
  /(?:^|\s)(?:(?:tag|category|has|no|with|is|text|bg|border|items|justify|overflow|top|bottom)-|\S*[:[])\S*/g;
const NONE: readonly number[] = [];

/** Reads "mainNav", "MAINNav" and "main-nav" as two words each. */
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

function hintsIn(names: string): readonly number[] {
  const words = names.slice(0, MAX_NAME_CHARS).replace(NOISE, "").match(WORD) ?? [];
  return words.map((word) => hintsByWord.get(word.toLowerCase())).filter((hint) => hint !== undefined);
}

const hintsOfClass = classReader(hintsIn);

export function hintsOf(element: Element): readonly number[] {
  if (element.tag === "body" || element.tag === "html") return NONE;
  let hints = hintsOfClass(element);
  const byTag = hintsByTag.get(element.tag);
  if (byTag !== undefined) hints = [...hints, byTag];
  if (element.attributes.length <= (element.className ? 2 : 0)) return hints;
  const role = attribute(element, "role");
  const byRole = role && hintsByRole.get(role);
  if (typeof byRole === "number") hints = [...hints, byRole];
  const others = attribute(element, "itemprop") ?? attribute(element, "data-testid");
  if (others) hints = [...hints, ...hintsIn(others)];
  return element.id && !isNamedAfterHeading(element) ? [...hints, ...hintsIn(element.id)] : hints;
}

/** Documentation tools make ids from headings, so a section about comments gets the id "comments". */
function isNamedAfterHeading(element: Element): boolean {
  return (
    (element.traits & Trait.heading) > 0 ||
    element.tag === "dt" ||
    (element.tag === "section" && !element.className) ||
    element.className === "section"
  );
}
