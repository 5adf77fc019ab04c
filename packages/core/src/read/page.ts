import type { Page } from "../content/index.ts";
import { challengeError } from "../content/index.ts";
import type { Conversion } from "../convert/index.ts";
import { WebToolsError } from "../errors/index.ts";
import type { ExtractOptions } from "../extract/index.ts";
import { type CallContext, type Limits, timed, tooLarge } from "../support/index.ts";
import type { Formats } from "./converters.ts";
import { SCRIPTS_NOT_RUN, STILL_LOADING, softErrorNote } from "./notes.ts";
import type { Source } from "./source.ts";

// A shell has headings, menus and "Loading", but no sentence of its own.
const SENTENCE = /^(?!#|.*(?:javascript|loading)).{50}/im;
// Beside the link that stands for a player or a frame, a description of any length is content.
const PLAYER_LINK = /\[(?:Video|Audio|Embedded page)[\]:]/;
const DESCRIPTION = /^(?!.*(?:javascript|loading))[\p{L}\d]/imu;

/** Content that the application already holds. */
export interface LocalContent extends Pick<ExtractOptions, "include" | "exclude"> {
  body: Uint8Array | string;
  /** Where it came from, for relative links. */
  url?: string;
  /** Its `Content-Type`, if known. Otherwise the content and the name decide. */
  contentType?: string;
  fileName?: string;
}

/** Only of HTML does the main view leave anything out. */
export const hasFullView = ({ contentType }: Page): boolean => contentType.includes("html");

/** The page for a source. Throws when the source is no content at all. */
export function pageOf(
  source: Pick<Source, "url" | "rendered" | "notes">,
  conversion: Conversion,
  askedUrl = source.url,
  { mayBeEmpty = false } = {},
): Page {
  const { document, mediaType, notes, isBotChallenge } = conversion;
  const softError = softErrorNote(askedUrl, source.url, conversion.softError);
  if (isBotChallenge) throw challengeError("The site");
  if (!mayBeEmpty && !/\S/.test(document.markdown)) {
    if (softError) throw new WebToolsError("unsupported_content", softError);
    const cause =
      conversion.browserReason && !source.rendered
        ? "Its scripts build it, and it was not rendered in a browser. "
        : "";
    throw new WebToolsError(
      "unsupported_content",
      `The content is empty: it has no readable text. ${cause}Use another source.`,
    );
  }
  return {
    ...document,
    url: source.url,
    contentType: mediaType,
    rendered: source.rendered,
    notes: [
      softError ?? [],
      source.rendered && conversion.hasPlaceholder ? STILL_LOADING : [],
      source.notes,
      notes,
    ].flat(),
  };
}

/** Whether a page has nothing to say until its scripts have run. */
export function isShell({ document }: Conversion): boolean {
  const text = document.markdown.slice(0, 4000).replace(/\]\([^)\]\s]*\)/g, "");
  if (text.length >= 400 || SENTENCE.test(text)) return false;
  return !(PLAYER_LINK.test(document.markdown) && DESCRIPTION.test(text));
}

export async function readLocalContent(
  local: LocalContent,
  view: ExtractOptions["view"],
  { formats, limits }: { formats: Formats; limits: Limits },
  context: CallContext,
  { mayBeEmpty = false } = {},
): Promise<Page> {
  const { body, url = "", contentType = "", include, exclude } = local;
  if (body.length > limits.maxBytes) throw tooLarge(limits.maxBytes);
  const content = await formats.identify(...probeOf(local));
  const input = { body, content, contentType, url: url || undefined, view, include, exclude };
  const converted = await timed(context, "extract", () => formats.convert(input, context));
  const conversion = await formats.addOcrText(converted, probeOf(local)[0], /#.*/s.exec(url)?.[0] ?? "", context);
  const notes = conversion.browserReason ? [SCRIPTS_NOT_RUN] : [];
  return pageOf({ url, rendered: false, notes }, conversion, url, { mayBeEmpty });
}

/** What is needed to tell the format of local content. */
export function probeOf(local: LocalContent): [head: Uint8Array, contentType: string, location: string] {
  const { body, url = "", contentType = "", fileName } = local;
  return [typeof body === "string" ? Buffer.from(body.slice(0, 4096)) : body, contentType, fileName ?? url];
}
