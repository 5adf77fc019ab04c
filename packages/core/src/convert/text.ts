import { bareLinks, distinctLinks, parseMarkdown } from "../document/index.ts";
import { convertCode } from "./code.ts";
import { describeMarkdown, looksLikeMarkdown } from "./markdown.ts";
import type { Content, ConverterResult, TextInput } from "./types.ts";

const CODE_EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs css dart diff erl ex exs go gradle h hpp hs ini java jl js jsx kt lua
  m mjs ml nix patch php pl proto ps1 py r rb rs scala scss sh sql svelte swift tf toml ts tsx vue yaml yml zig zsh`.split(
    /\s+/,
  ),
);

/** Prose stays as it is. Source code gets a fence, so that its comments do not pass for headings. */
export async function convertText(input: TextInput): Promise<ConverterResult> {
  const { text, content } = input;
  const language = languageOf(text, content);
  if (language === "yaml" || language === "yml") return (await import("./yaml.ts")).convertYaml(text, language);
  if (language !== undefined) return convertCode(text, language);
  const markdown = text.trimEnd();
  const parsed = { markdown, structure: parseMarkdown(markdown) };
  // Servers send llms.txt and files named README as plain text.
  if (looksLikeMarkdown(parsed)) return describeMarkdown(parsed, input.url);
  return { document: { title: "", ...parsed, links: distinctLinks(bareLinks(text)), anchors: {}, muchOmitted: false } };
}

function languageOf(text: string, { mediaType, extension = "" }: Content): string | undefined {
  if (CODE_EXTENSIONS.has(extension)) return extension;
  if (mediaType === "application/vnd.oai.openapi") return "yaml";
  const byType = /(javascript|typescript|css|yaml|toml|python|sql|sh)$/.exec(mediaType)?.[1];
  return byType ?? (text.startsWith("#!/") ? "" : undefined);
}
