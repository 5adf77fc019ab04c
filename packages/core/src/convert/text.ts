import type { Content, Document } from "../content/index.ts";
import { fenced, plainDocument } from "./document.ts";
import { bareLinks } from "./markdown.ts";

const CODE_EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs css dart diff erl ex exs go gradle h hpp hs ini java jl js jsx kt lua
  m mjs ml nix patch php pl proto ps1 py r rb rs scala scss sh sql svelte swift tf toml ts tsx vue yaml yml zig zsh`.split(
    /\s+/,
  ),
);

/** Prose stays as it is. Source code gets a fence, so that its comments do not pass for headings. */
export function convertText(text: string, { mediaType, extension = "" }: Content): Document {
  const byType = /(javascript|typescript|css|yaml|toml|python|sql|sh)$/.exec(mediaType)?.[1];
  const language = CODE_EXTENSIONS.has(extension) ? extension : (byType ?? (text.startsWith("#!/") ? "" : undefined));
  return language === undefined
    ? plainDocument(text.trimEnd(), { links: bareLinks(text) })
    : convertCode(text, language);
}

export function convertCode(code: string, language: string): Document {
  return plainDocument(fenced(code.replace(/^\n+/, ""), language), { links: bareLinks(code) });
}
