// Literal punctuation is parked in a private-use plane while the syntax around it is removed.
const park = (text: string): string =>
  text.replace(/[!-/:-@[-`{-~]/g, (c) => String.fromCodePoint(0x10ff00 + c.charCodeAt(0)));
const unpark = (text: string): string =>
  text.replace(/[\u{10ff00}-\u{10ff7f}]/gu, (c) => String.fromCharCode((c.codePointAt(0) ?? 0) - 0x10ff00));
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const INLINE_TAG = /<\/?(?:a|abbr|b|cite|code|del|em|i|ins|kbd|mark|s|small|span|strong|sub|sup|u)(?:\s[^<>]*)?>/gi;
const BLOCK_TAG =
  /<\/?(?:audio|blockquote|br|caption|center|col|colgroup|dd|details|div|dl|dt|figcaption|figure|h[1-6]|hr|iframe|img|li|ol|p|picture|pre|source|summary|table|tbody|td|tfoot|th|thead|tr|ul|video|svg|path|g|use|defs|rect|circle|line|polygon|polyline)(?:\s[^<>]*)?\/?>/gi;

/** `[label](target)` becomes `label`; `![alt](target)` becomes nothing. Both may nest. */
function dropLinks(text: string): string {
  const closer = new Map<number | undefined, number>();
  const parens: number[] = [];
  for (const m of text.matchAll(/[()]|\n\n/g)) {
    if (m[0] === "(") parens.push(m.index);
    else if (m[0] === ")") closer.set(parens.pop(), m.index);
    else parens.length = 0;
  }
  const out: string[] = [];
  const open: number[] = [];
  const bracket = /!?\[|\]/g;
  let from = 0;
  for (let m = bracket.exec(text); m; from = bracket.lastIndex, m = bracket.exec(text)) {
    out.push(text.slice(from, m.index));
    if (m[0] !== "]") {
      open.push(out.push(m[0]) - 1);
      continue;
    }
    const start = open.pop();
    const end = closer.get(m.index + 1);
    if (end === undefined) {
      out.push("]");
      continue;
    }
    bracket.lastIndex = end + 1;
    if (start === undefined) continue;
    if (out[start] === "![") out.length = start;
    else out[start] = "";
  }
  return out.join("") + text.slice(from);
}

/** What a reader would see: no front matter, link targets, images, list numbers, fences or emphasis marks. */
export function markdownToText(markdown: string): string {
  const lines: string[] = [];
  let fence = "";
  const body = markdown.replace(/\r\n?/g, "\n").replace(/^\s*---\n(?=[\w-]+:)[\s\S]*?\n---(?:\n|$)/, "");
  for (const line of body.split("\n")) {
    const bare = line.replace(/^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])+/, "");
    const mark = /^(`{3,}|~{3,})([^`]*)$/.exec(bare);
    if (fence) {
      if (mark?.[1]?.startsWith(fence) && !mark[2]?.trim()) fence = "";
      else lines.push(park(line));
    } else if (mark) fence = mark[1] ?? "";
    else if (/^\[[^\]^][^\]]*\]:\s*\S+(?:\s+".*")?\s*$/.test(bare) || /^[-=*_|:\s]*$/.test(bare)) lines.push("");
    else lines.push(bare.replace(/^#{1,6}[ \t]+/, "").replace(/\\$/, ""));
  }
  const text = lines
    .join("\n")
    .replace(/\\([!-/:-@[-`{-~])|(?<!`)(`+)(?!`)(.+?)(?<!`)\2(?!`)/g, (_, escaped, _ticks, code) =>
      park(escaped ?? code),
    )
    .replace(/<(https?:\/\/[^\s<>]+)>/g, (_, url) => park(url))
    .replace(/<!--[\s\S]*?-->|\[\^[\w-]+\]:?/g, "");
  return unpark(
    dropLinks(text)
      .replace(INLINE_TAG, "")
      .replace(BLOCK_TAG, " ")
      .replace(/\*+|~~|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, "")
      .replace(/^\|.*/gm, (row) => row.replaceAll("|", " "))
      .replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi, (all, dec, hex, name) =>
        name
          ? Object.hasOwn(ENTITIES, name)
            ? (ENTITIES[name] ?? all)
            : all
          : String.fromCodePoint(dec ? +dec : Number.parseInt(hex, 16)),
      ),
  );
}
