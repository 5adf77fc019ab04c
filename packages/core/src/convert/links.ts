const SPARE_BASE_CHARS = 2_000_000;
const UNRESOLVED = "Some relative links were left out, because the address that they start from is too long.";

/** An http or https address, resolved against the document's own. */
export function absoluteUrl(address: string, base = ""): string | undefined {
  const against = base && URL.canParse(base) ? base : undefined;
  if (!address || !URL.canParse(address, against)) return undefined;
  const { href } = new URL(address, against);
  return /^https?:/.test(href) ? href : undefined;
}

/** Office files store a link's address and the place within its target apart. */
export const linkTo = (address: string | undefined, place: string | undefined): string | undefined =>
  address && absoluteUrl(place ? `${address}#${place}` : address);

/** Resolves the links of one document. */
export interface LinkResolver {
  resolve(address: string, base: string): string | undefined;
  /** The base, if so many more links may start from it. */
  spend(base: string, links: number): string | undefined;
  notes(): string[];
}

/** Each relative link repeats its base, so a small text could fill the heap. The repeats have a budget. */
export function createLinkResolver(sourceChars: number): LinkResolver {
  let budget = SPARE_BASE_CHARS + 2 * sourceChars;
  const spend = (base: string, links: number): string | undefined => {
    budget -= base.length * links;
    return budget >= 0 ? base : undefined;
  };
  return {
    spend,
    resolve: (address, base) => absoluteUrl(address, !address || URL.canParse(address) ? "" : spend(base, 1)),
    notes: () => (budget < 0 ? [UNRESOLVED] : []),
  };
}
