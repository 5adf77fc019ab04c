/** A path such as `/docs`, a pattern in which `*` stands for anything, a regular expression, or a test of your own. */
export type PathPattern = string | RegExp | ((url: URL) => boolean);

/** Whether a pattern matches an address's path, with or without its query. */
export function matchesPath(pattern: PathPattern, url: URL): boolean {
  if (typeof pattern === "function") return pattern(new URL(url));
  const paths = url.search ? [url.pathname, url.pathname + url.search] : [url.pathname];
  if (typeof pattern !== "string") return [...paths, url.href].some((text) => text.search(pattern) >= 0);
  return globsOf(pattern).some((glob) => paths.some((path) => matchesGlob(glob, path)));
}

/** The globs that a pattern stands for: a folder also means what is in it, and the other way round. */
function globsOf(pattern: string): string[] {
  const typed = pattern.trim().replace(/^https?:\/\/[^/]*/i, "");
  const encoded = typed.toWellFormed().replace(/[^!-~]+/g, encodeURIComponent);
  const rooted = /^[/*]/.test(encoded) ? encoded : `/${encoded}`;
  const folder = rooted.replace(/\/\*{0,2}$/, "");
  return [folder, `${folder}/*`].flatMap((glob) => [glob, glob.replaceAll("/**/", "/")]);
}

// No regular expression, since one with many wildcards can backtrack for ever on a long path.
function matchesGlob(glob: string, path: string): boolean {
  const [first = "", ...parts] = glob.split("*");
  const last = parts.pop();
  if (last === undefined) return path === first;
  if (!path.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = path.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return path.endsWith(last) && path.length - last.length >= position;
}
