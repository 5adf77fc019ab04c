import { getDocumentProxy } from "unpdf";
import type { Link } from "../../../content/index.ts";
import { untrustedText } from "../../../content/index.ts";
import { WebToolsError } from "../../../errors/index.ts";
import { plainDocument } from "../../document.ts";
import { absoluteUrl, distinctLinks } from "../../links.ts";
import type { ConvertInput, Findings } from "../../types.ts";
import { layOutPage, type TextRun } from "./layout.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** A PDF's text under a heading for each page, which `#page=3` also finds. */
export async function convertPdf({ body, limits }: ConvertInput & { body: Uint8Array }): Promise<Findings> {
  // Streams inside a PDF are compressed, so a small file can hold a great deal of text.
  const { maxPdfPages: maxPages, maxBytes: maxChars } = limits;
  const pdf = await open(body);
  try {
    const anchors: Record<string, number> = {};
    const links: Link[] = [];
    const textless: number[] = [];
    let markdown = "";
    let pagesRead = 0;
    while (pagesRead < Math.min(pdf.numPages, maxPages) && markdown.length < maxChars) {
      const page = await readPage(pdf, ++pagesRead).catch(() => ({ text: "", links: [] }));
      anchors[`page=${pagesRead}`] = markdown.length;
      markdown += `## Page ${pagesRead}\n\n${page.text ? `${page.text}\n\n` : ""}`;
      links.push(...page.links);
      if (!page.text) textless.push(pagesRead);
    }
    if (textless.length === pagesRead) {
      throw unreadable("This PDF has no text: it is probably scanned, and reading its images needs OCR.");
    }
    const notes = [
      pagesRead < pdf.numPages &&
        `Only the first ${pagesRead} of ${pdf.numPages} pages were read (limits.maxPdfPages).`,
      textless.length > 0 &&
        `Pages without text (scanned, blank or damaged): ${textless.slice(0, 20).join(", ")}${textless.length > 20 ? " and more" : ""}.`,
    ].filter((note) => note !== false);
    const document = plainDocument(markdown.trimEnd(), {
      ...(await metadataOf(pdf)),
      anchors,
      links: distinctLinks(links),
    });
    return { document, notes };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function open(body: Uint8Array): Promise<Pdf> {
  try {
    // A copy, since PDF.js takes the buffer over and refuses Node's own kind.
    return await getDocumentProxy(new Uint8Array(body), { verbosity: 0, useSystemFonts: false });
  } catch (error) {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw unreadable(isLocked ? "This PDF is locked with a password." : "This PDF is damaged and cannot be opened.");
  }
}

async function readPage(pdf: Pdf, pageNumber: number): Promise<{ text: string; links: Link[] }> {
  const page = await pdf.getPage(pageNumber);
  const { items } = await page.getTextContent();
  const annotations: { url?: string }[] = await page.getAnnotations().catch(() => []);
  page.cleanup();
  const urls = annotations.flatMap(({ url }) => absoluteUrl(url ?? "", "") ?? []);
  return {
    text: untrustedText(layOutPage(items.filter((item) => "str" in item) as TextRun[])).trim(),
    links: urls.map((url) => ({ text: `Page ${pageNumber}`, url })),
  };
}

async function metadataOf(pdf: Pdf): Promise<{ title: string; author?: string; date?: string; language?: string }> {
  const { info } = await pdf.getMetadata().catch(() => ({ info: {} }));
  const field = (name: string): string | undefined => {
    const value = (info as Record<string, unknown>)[name];
    return typeof value === "string" && value.trim() ? value : undefined;
  };
  const date = /^D:(\d{4})(\d\d)(\d\d)/
    .exec(field("CreationDate") ?? "")
    ?.slice(1)
    .join("-");
  return { title: field("Title") ?? "", author: field("Author"), language: field("Language"), date };
}

function unreadable(reason: string): WebToolsError {
  return new WebToolsError("unsupported_content", `${reason} Look for another copy or an HTML version.`);
}
