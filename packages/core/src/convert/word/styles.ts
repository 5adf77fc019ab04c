import { attributeOf, childOf, childrenOf, integerOf, isOn, isTrue, valueAt, type XmlElement } from "../office/xml.ts";

/** The children of a `pPr` or an `rPr`, by name. */
type Properties = Map<string, XmlElement>;

/** A style with all that it inherits. */
export interface WordStyle {
  id: string;
  /** Its name and those of the styles that it is based on, in lower case. Built-in names are English in any language. */
  names: string[];
  paragraph: Properties;
  run: Properties;
}

export interface RunFormat {
  isHidden: boolean;
  isStruck: boolean;
  isRaised: boolean;
  font: string | undefined;
}

export interface WordStyles {
  /** An id that is absent or unknown gives the default style of the type. */
  get(type: "paragraph" | "character" | "table" | "numbering", id: string | undefined): WordStyle;
  /** `outer` are the styles of the run's table and paragraph. */
  formatOf(runProperties: XmlElement | undefined, outer: WordStyle[]): RunFormat;
}

const MAX_INHERITANCE = 32;
/** In half points. Less than this only evens out a line. */
const MIN_RAISED_POSITION = 5;
const NO_STYLE: WordStyle = { id: "", names: [], paragraph: new Map(), run: new Map() };

export function propertiesOf(element: XmlElement | undefined): Properties {
  // A list's id and its level are inherited apart, and a font for other scripts leaves the Latin one as it was.
  const properties = childrenOf(element).flatMap((one) => (one.name === "numPr" ? childrenOf(one) : one));
  const setsLatinFont = (fonts: XmlElement): boolean =>
    ["ascii", "hAnsi", "asciiTheme"].some((key) => attributeOf(fonts, key));
  return new Map(properties.filter((one) => one.name !== "rFonts" || setsLatinFont(one)).map((one) => [one.name, one]));
}

export const fontOf = (fonts: XmlElement | undefined): string | undefined =>
  attributeOf(fonts, "asciiTheme") ? undefined : (attributeOf(fonts, "ascii") ?? attributeOf(fonts, "hAnsi"));

export function readStyles(root: XmlElement | undefined): WordStyles {
  const elements = childrenOf(root, "style");
  const definitions = new Map(elements.map((style) => [attributeOf(style, "styleId"), style]));
  const defaultIds = new Map(
    elements
      .filter((style) => isTrue(attributeOf(style, "default")))
      .map((style) => [attributeOf(style, "type"), attributeOf(style, "styleId")]),
  );
  const defaults = propertiesOf(childOf(root, "docDefaults", "rPrDefault", "rPr"));
  const resolved = new Map<string, WordStyle>();

  function resolve(id: string | undefined, depth: number): WordStyle {
    const definition = definitions.get(id);
    if (id === undefined || !definition || depth > MAX_INHERITANCE) return NO_STYLE;
    const known = resolved.get(id);
    if (known) return known;
    const base = resolve(valueAt(definition, "basedOn"), depth + 1);
    const style = {
      id,
      names: [(valueAt(definition, "name") ?? id).toLowerCase(), ...base.names.slice(0, MAX_INHERITANCE)],
      paragraph: new Map([...base.paragraph, ...propertiesOf(childOf(definition, "pPr"))]),
      run: new Map([...base.run, ...propertiesOf(childOf(definition, "rPr"))]),
    };
    resolved.set(id, style);
    return style;
  }

  const get: WordStyles["get"] = (type, id) =>
    resolve(id !== undefined && definitions.has(id) ? id : defaultIds.get(type), 0);

  function formatOf(runProperties: XmlElement | undefined, outer: WordStyle[]): RunFormat {
    const direct = propertiesOf(runProperties);
    const levels = [...outer, get("character", valueAt(runProperties, "rStyle"))].map((style) => style.run);
    const nearest = (name: string): XmlElement | undefined =>
      direct.get(name) ?? levels.findLast((level) => level.has(name))?.get(name) ?? defaults.get(name);
    // Each kind of style that sets such a property reverses it, and only the run itself sets it outright.
    const toggled = (name: string): boolean => {
      if (direct.has(name)) return isOn(direct.get(name));
      return isOn(defaults.get(name)) || levels.filter((level) => isOn(level.get(name))).length % 2 === 1;
    };
    const position = integerOf(attributeOf(nearest("position"), "val")) ?? 0;
    return {
      isHidden: toggled("vanish"),
      isStruck: toggled("strike") || isOn(nearest("dstrike")),
      isRaised: attributeOf(nearest("vertAlign"), "val") === "superscript" || position >= MIN_RAISED_POSITION,
      font: fontOf(nearest("rFonts")),
    };
  }

  return { get, formatOf };
}
