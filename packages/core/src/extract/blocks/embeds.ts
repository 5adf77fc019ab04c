import { attribute, type Element, find, squeeze } from "../html/tree.ts";
import { addPiece, addSpace, type Collector } from "./collector.ts";
import { Mark } from "./types.ts";

const EMBED_TAGS = new Set(["iframe", "video", "audio", "embed", "object", "amp-iframe", "amp-video"]);
const VIDEO_ADDRESS = /video|youtube|vimeo|\.(?:mp4|webm|m3u8|mov)\b/i;
const FILE_ADDRESS = /\.(?:pdf|docx?|xlsx?|pptx?|csv|od[tsp])\b/i;
/** Frames that serve advertisers, counters and sign-in checks hold nothing to read. */
const MACHINERY =
  /(?:^|[^a-z])(?:ads?|advert\w{0,8}|sponsored|pixel|tracking|tracker|beacon|sync|consent|like|share|button|chat)(?:[^a-z]|$)|captcha|doubleclick|syndication|tagmanager/i;
/** Light players that become a frame on a click, with the start of the address that their id completes. */
const PLAYERS: [tag: string, address: string][] = [
  ["youtube", "https://www.youtube.com/watch?v="],
  ["vimeo", "https://vimeo.com/"],
];
const MAX_TITLE_CHARS = 200;

export function isEmbed(element: Element): boolean {
  const { tag } = element;
  return tag.length >= 5 && (EMBED_TAGS.has(tag) || (tag.includes("-") && playerAddress(element) !== undefined));
}

function playerAddress(element: Element): string | undefined {
  const id = attribute(element, "videoid") ?? attribute(element, "data-videoid");
  const player = id && PLAYERS.find(([name]) => element.tag.includes(name));
  return player ? player[1] + encodeURIComponent(id.toWellFormed()) : undefined;
}

/** Adds a link to a video, a file or a frame, so that text which points at it points at something. */
export function addEmbed(collector: Collector, element: Element): void {
  const href = playerAddress(element) ?? addressOf(element);
  if (!href || isDecoration(element) || collector.isHidden(element)) return;
  const title = squeeze(
    (attribute(element, "title") ?? attribute(element, "aria-label") ?? "").slice(0, MAX_TITLE_CHARS),
  );
  const kind = kindOf(element, href);
  const names = `${href.split("?")[0]?.slice(0, 300)} ${element.id} ${element.className} ${kind === "Embedded page" && title}`;
  // A page often has a frame for scripts to load, and a copy of it for browsers without them.
  if ((kind !== "File" && MACHINERY.test(names)) || collector.links.at(-1)?.href === href) return;
  const text = title ? `${kind}: ${title}` : kind;
  const outer = collector.link;
  collector.link = { href, fragment: undefined, element, text, block: undefined };
  collector.links.push(collector.link);
  addSpace(collector);
  addPiece(collector, text, Mark.image | Mark.embed, element);
  addSpace(collector);
  collector.link = outer;
}

function addressOf(element: Element): string | undefined {
  const holder = find(element, ({ tag }) => tag === "source") ?? element;
  // Lazy loaders and consent managers keep the address in an attribute of their own.
  const names = holder.attributes.filter((name, i) => i % 2 === 0 && (name === "data" || name.endsWith("src")));
  const addresses = [attribute(element, "src"), ...names.map((name) => attribute(holder, name))];
  return addresses.find((address) => address?.trim() && !/^\s*(?:about|data|blob|javascript):/i.test(address));
}

function isDecoration(element: Element): boolean {
  const has = (name: string): boolean => attribute(element, name) !== undefined;
  if (element.tag === "video") return !has("controls") && (has("autoplay") || has("loop"));
  if (element.tag === "audio") return !has("controls");
  const isTiny = ["width", "height"].some((name) => /^[01](?:px)?$/.test(attribute(element, name) ?? ""));
  return isTiny || attribute(element, "aria-hidden") === "true" || attribute(element, "type") === "image/svg+xml";
}

function kindOf(element: Element, href: string): string {
  if (element.tag === "audio") return "Audio";
  if (FILE_ADDRESS.test(href) || attribute(element, "type") === "application/pdf") return "File";
  return element.tag.includes("video") || VIDEO_ADDRESS.test(href) ? "Video" : "Embedded page";
}
