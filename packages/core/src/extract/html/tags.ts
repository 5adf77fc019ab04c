/** What a tag means to the parser and to a reader, as bits. */
export const Trait = {
  /** Has no content and no end tag. */
  void: 1 << 0,
  /** Its content is text up to the end tag, whatever it looks like. */
  rawText: 1 << 1,
  /** Starts a new line, and ends an open paragraph. */
  block: 1 << 2,
  /** Stays in force when end tags come in the wrong order. */
  formatting: 1 << 3,
  /** End tags inside it do not close anything outside it. */
  scope: 1 << 4,
  /** Belongs in the head while the body has not begun. */
  head: 1 << 5,
  /** Holds nothing to read. */
  silent: 1 << 6,
  heading: 1 << 7,
  table: 1 << 8,
  tablePart: 1 << 9,
  preformatted: 1 << 10,
  image: 1 << 11,
  field: 1 << 12,
  /** Follows XML's rules, as does everything inside it. */
  foreign: 1 << 13,
  template: 1 << 14,
  // These come from an element's attributes. Most pages have none, and are spared a search for them.
  itemprop: 1 << 15,
  ariaControls: 1 << 16,
  /** Its id has a colon, as those have that React gives to the parts of a page that it streams. */
  colonId: 1 << 17,
} as const;

const TAGS_BY_TRAIT: Partial<Record<keyof typeof Trait, string>> = {
  void: "area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr",
  rawText: "iframe noembed script style textarea title xmp",
  block: `address article aside blockquote caption center dd details dialog dir div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol p pre search section summary
    table tbody td tfoot th thead tr ul xmp`,
  formatting: "a b big code em font i nobr s small strike strong tt u",
  scope: "applet caption foreignobject marquee object table td template th",
  head: "base link meta script style title",
  silent: `applet audio base canvas datalist embed head iframe input link map meta noembed object option rp script
    select style svg template textarea title video`,
  heading: "h1 h2 h3 h4 h5 h6",
  table: "table",
  tablePart: "caption colgroup tbody td tfoot th thead tr",
  preformatted: "listing pre xmp",
  image: "img picture",
  field: "button input select textarea",
  foreign: "math svg",
  template: "template",
};
const PLAIN_TAGS = "abbr body cite del html ins kbd label mark noscript q rt samp slot span sub sup time var";

export interface Tag {
  name: string;
  traits: number;
}

const known = new Map<string, Tag>(PLAIN_TAGS.split(" ").map((name) => [name, { name, traits: 0 }]));
for (const [trait, names] of Object.entries(TAGS_BY_TRAIT)) {
  for (const name of names.split(/\s+/)) {
    known.set(name, { name, traits: (known.get(name)?.traits ?? 0) | Trait[trait as keyof typeof Trait] });
  }
}

/** The tag for a name written in any case. */
export function tagNamed(written: string): Tag {
  const tag = known.get(written);
  if (tag) return tag;
  const name = written.toLowerCase();
  return known.get(name) ?? { name, traits: 0 };
}
