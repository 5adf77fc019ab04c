import { decodeText } from "../content/index.ts";
import { attribute, type Element, parseHtml } from "../extract/index.ts";
import { headerOf } from "./body.ts";
import type { HttpReply } from "./send.ts";

const SCAN_BYTES = 64 * 1024;
const INSTRUCTION = /^([\d.]*)[;,\s]+(?:url\s*=\s*)?["']?([^"']*)/i;
const IGNORED = new Set(["noscript", "template", "script", "style", "title"]);

/**
 * Where a `Refresh` header or `<meta>` sends the reader, if it stands for a redirect. A page that has something to say
 * and moves on much later, such as a login that times out, is not one.
 */
export function refreshTarget(reply: HttpReply, url: URL): URL | undefined {
  const head = reply.body.subarray(0, SCAN_BYTES);
  const contentType = headerOf(reply, "content-type");
  const header = headerOf(reply, "refresh");
  const mayHaveMeta =
    /html|^$/i.test(contentType) && /http-equiv\s*=\s*["']?refresh/i.test(Buffer.from(head).toString("latin1"));
  if (!header && !mayHaveMeta) return undefined;

  const page = scan(decodeText(head, { contentType, isHtml: true }));
  const [, delay = "", address = ""] = INSTRUCTION.exec((header || page.instruction).trim()) ?? [];
  const base = URL.canParse(page.base, url.href) ? new URL(page.base, url) : url;
  if (!address || !URL.canParse(address.trim(), base.href)) return undefined;
  const target = new URL(address.trim(), base);
  const isStub = page.textChars < 600 && reply.body.length <= SCAN_BYTES;
  const isSamePage = target.href.split("#")[0] === url.href.split("#")[0];
  const isSoon = Number(delay) <= (isStub ? 15 : 1);
  return isSoon && !isSamePage && /^https?:$/.test(target.protocol) ? target : undefined;
}

function scan(html: string): { instruction: string; base: string; textChars: number } {
  const found = { instruction: "", base: "", textChars: 0 };
  const visit = (node: Element | string): void => {
    if (typeof node === "string") found.textChars += node.trim().length;
    else if (node.tag === "base") found.base ||= attribute(node, "href") ?? "";
    else if (node.tag === "meta" && attribute(node, "http-equiv")?.toLowerCase() === "refresh")
      found.instruction ||= attribute(node, "content") ?? "";
    else if (!IGNORED.has(node.tag)) node.children.forEach(visit);
  };
  visit(parseHtml(html));
  return found;
}
