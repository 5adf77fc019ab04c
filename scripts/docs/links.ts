import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { type DocPage, type Problem, readDocument } from "./document.ts";

/** The relative links whose file or heading does not exist. A link that starts with a slash starts at `root`. */
export function linkProblems({ path, links }: DocPage, root: string): Problem[] {
  return links.flatMap(({ target, line }) => {
    if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(target)) return [];
    const [file, fragment] = target
      .replace(/\?[^#]*/, "")
      .split("#")
      .map((part) => percentDecode(part));
    const linked = file ? join(file.startsWith("/") ? root : dirname(path), file) : path;
    if (!existsSync(linked)) return { path, line, message: `The link ${target} leads to no file.` };
    if (!fragment || !linked.endsWith(".md") || readDocument(linked).anchors.includes(fragment)) return [];
    return { path, line, message: `The link ${target} leads to no heading.` };
  });
}
