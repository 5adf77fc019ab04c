import { decodeText } from "../../../content/index.ts";
import type { Label } from "../labels.ts";
import { type GeneratorIndex, resolve } from "./types.ts";

const MAX_LETTER_FILES = 2;

const stringsIn = (script: string): string[] =>
  Array.from(script.matchAll(/"[^"\n]{0,500}"|'[^'\n]{0,500}'/g), ([literal]) => literal.slice(1, -1));
const isAddress = (text: string): boolean => /\.html(?:#|$)/.test(text);

/** The script that builds Doxygen's menus, in which each name comes before its address. */
export function doxygenMenu(url: URL): GeneratorIndex {
  return {
    url,
    async read(body) {
      const strings = stringsIn(decodeText(body));
      return {
        labels: strings.flatMap((text, at) =>
          isAddress(text) ? { url: resolve(text, url), title: strings[at - 1] } : [],
        ),
      };
    },
  };
}

/** Doxygen's search index has a file for each first letter. Those of the query's longest words are read. */
export function doxygenLetters(url: URL): GeneratorIndex {
  return {
    url,
    async read(body, { words }) {
      const letters = [...(/\b0: "([^"\n]{1,500})"/.exec(decodeText(body))?.[1] ?? "")];
      const names = words.flatMap((word) => word.split(/::|\./)).sort((a, b) => b.length - a.length);
      const places = new Set(names.map((name) => letters.indexOf(name.charAt(0).toLowerCase())));
      const wanted = [...places].filter((place) => place >= 0).slice(0, MAX_LETTER_FILES);
      return { more: wanted.map((place) => letterFile(new URL(`all_${place.toString(16)}.js`, url))) };
    },
  };
}

/** A line has a key, a name, and each address of that name followed by its class or namespace. */
function letterFile(url: URL): GeneratorIndex {
  function labelsOf(line: string): Label[] {
    const [, title = "", ...rest] = stringsIn(line);
    return rest.flatMap((text, at) =>
      isAddress(text) ? { url: resolve(text, url), title, text: `${title} ${rest[at + 1] ?? ""}` } : [],
    );
  }
  return { url, read: async (body) => ({ labels: decodeText(body).split("\n").flatMap(labelsOf) }) };
}
