// The few properties that change what a page's text says, and the values with which they do.

/**
 * Values by property, in lower case and without `!important`. A pseudo-element's `content` is under its own name.
 * Shorthands stand for their longhands.
 */
export type Style = Partial<Record<Property, string>>;

export const NO_STYLE: Style = Object.freeze({});

const FAR_AWAY = /^-\d{4}|^-\d{3}(?:r?em|v[wh])/;

/** The values for which a rule is worth trying on every element. Other values matter only in that they override those. */
const NOTABLE = {
  display: /^(?:none|table|grid)/,
  visibility: /^(?:hidden|collapse)/,
  left: FAR_AWAY,
  top: FAR_AWAY,
  "text-indent": FAR_AWAY,
  clip: /^rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]+[01]\D/,
  "clip-path": /^inset\((?:50|100)%\)/,
  opacity: /^0?\.?0+$/,
  "font-size": /^(?:0(?:r?em)?|(?:[01]|0?\.\d+)p[xt])$/,
  color: /^transparent$/,
  "text-decoration": /line-through/,
  "list-style": /lower-|upper-|decimal/,
  "white-space": /^(?:pre|break-spaces)/,
  "vertical-align": /^(?:super|sub)/,
  "unicode-bidi": /bidi-override/,
  "grid-template-columns": /\d/,
  "::before": /counter\(|^["'] ?(?:[$€£¥₹−-]|\\0{0,4}(?:24|a3|a5|20ac|20b9|2212)) ?["']$/,
  "::marker": /counter\(/,
  "::after": /^["'] ?(?:[€%]|\\0{0,2}20ac)["']$/,
};

/** Asked for only of an element that a notable value has drawn attention to. */
const OTHERS = ["direction", "flex-direction", "background", "cursor", "transform", "transition", "animation"] as const;
/** Read only from `style` attributes: in a sheet, they are how an accordion folds. */
const INLINE_ONLY = ["height", "max-height", "width", "max-width", "overflow", "filter", "background-clip"] as const;

export type Property = keyof typeof NOTABLE | (typeof OTHERS)[number] | (typeof INLINE_ONLY)[number];

const LONGHANDS: [string, Property][] = [
  ["text-decoration-line", "text-decoration"],
  ["list-style-type", "list-style"],
  ["background-color", "background"],
  ["background-image", "background"],
  ["-webkit-background-clip", "background-clip"],
  ["-webkit-text-stroke", "filter"],
  ["animation-name", "animation"],
  ["transition-property", "transition"],
];
const named = (names: readonly string[]): [string, Property][] => names.map((name) => [name, name as Property]);
const PROPERTIES = new Map([...named(Object.keys(NOTABLE)), ...named(OTHERS), ...named(INLINE_ONLY), ...LONGHANDS]);

export const propertyNamed = (name: string): Property | undefined => PROPERTIES.get(name);

export const isInlineOnly = (property: Property): boolean => (INLINE_ONLY as readonly string[]).includes(property);

export function isNotable(property: Property, value: string | undefined): boolean {
  return value !== undefined && (NOTABLE as Partial<Record<Property, RegExp>>)[property]?.test(value) === true;
}

/** Whether text is given the very colour that is set behind it. */
export function matchesItsBackground({ color, background }: Style): boolean {
  if (!color || !background) return false;
  const [text, ground] = [color, background].map((value) =>
    value.replace(/\s/g, "").replace(/^(?:white|#ffffff|rgb\(255,255,255\))$/, "#fff"),
  );
  // Keywords such as "inherit" stand for a different colour in each property.
  return text === ground && !/^(?:inherit|initial|unset|revert)/.test(color);
}

/** Whether a style takes an element, with all that it holds, out of sight. */
export function isOutOfSight(style: Style): boolean {
  const isSet = (property: Property): boolean => isNotable(property, style[property]);
  // Text that is moved off its own picture says what the picture shows.
  const isIndentedAway = isSet("text-indent") && !style.background?.includes("url(");
  return (
    style.display === "none" || isSet("visibility") || isSet("left") || isSet("top") || isSet("clip") || isIndentedAway
  );
}
