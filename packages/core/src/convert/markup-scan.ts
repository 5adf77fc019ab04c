// Looks at HTML as text, in one pass. Building a tree for this would double the cost of reading a page.

const HOLDS_DATA = /\stype=["']?(?!module|\w+\/(?:java|ecma)script|text\/babel)\w/i;
const DISPLAYS_NOTHING = /^(?:|script|style|noscript)$/;

/** The code of each script that a browser would run. That of an external one is empty. */
export function scriptsIn(html: string): string[] {
  const scripts: string[] = [];
  const opening = /<script(\s[^<>]*)?>/gi;
  const closing = /<\/script/gi;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    closing.lastIndex = opening.lastIndex;
    const end = closing.exec(html)?.index ?? html.length;
    if (!HOLDS_DATA.test(match[1] ?? "")) scripts.push(html.slice(opening.lastIndex, end));
    opening.lastIndex = end;
  }
  return scripts;
}

/** The markup of the main content if the page marks it, or else of the body; without scripts, menus and controls. */
export function contentOf(html: string): string {
  const opening = /<!--|<(script|style|noscript|svg|nav|footer|aside|button|select|pre)(?=[\s>])/gi;
  const unclosed = new Set<string>();
  let markup = "";
  let from = 0;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const name = match[1]?.toLowerCase() ?? "";
    if (unclosed.has(name)) continue;
    const closing = new RegExp(name ? `</${name}\\s*>` : "-->", "gi");
    closing.lastIndex = opening.lastIndex;
    if (closing.test(html)) {
      // What stood here keeps its parent from looking empty.
      markup += html.slice(from, match.index) + (DISPLAYS_NOTHING.test(name) ? "" : "<br>");
      from = closing.lastIndex;
      opening.lastIndex = from;
    } else unclosed.add(name);
  }
  markup += html.slice(from);
  const start = [/<main[\s>]/i, /<body[\s>]/i].map((tag) => markup.search(tag)).find((index) => index >= 0) ?? 0;
  const end = markup.lastIndexOf("</main>");
  return markup.slice(start, end > start ? end + "</main>".length : undefined);
}
