import { runInFrame } from "../chromium/index.ts";
import { challengeError, type Page, untrustedText } from "../content/index.ts";
import { WebToolsError } from "../errors/index.ts";
import { type Limits, timed, tooLarge } from "../support/index.ts";
import { convertBody } from "../workers/index.ts";
import { type FilledField, filledFields } from "./in-page/fields.ts";
import { controlHelpers } from "./in-page/helpers.ts";
import type { BrowsingParts } from "./index.ts";
import { askTab, type BrowserCall } from "./perform.ts";
import { addressOf } from "./report.ts";

const SHORT_VALUE_CHARS = 20;

/** The live page as a document. */
export async function readLive(
  call: BrowserCall,
  view: "main" | "full",
  limits: Limits,
  readUrl: BrowsingParts["readUrl"],
): Promise<Page> {
  const { context, session } = call;
  const { html, contentType, notes, fields, url, status, mask } = await askTab(
    call,
    async ({ tab, context: { signal } }) => ({
      ...(await tab.captureHtml(signal)),
      fields: await runInFrame(tab.page.mainFrame(), filledFields, undefined, controlHelpers),
      url: addressOf(session, tab),
      status: tab.status ?? 200,
      mask: session.maskFor(tab),
    }),
  );
  if (contentType === "application/pdf") {
    const cookie = await askTab(call, ({ tab }) => tab.cookieHeader(new URL(url)));
    return readUrl(new URL(url), cookie ? { cookie } : undefined, context);
  }
  const input = { body: mask(html), content: { kind: "html", mediaType: "text/html" }, url, view } as const;
  const { document, isBotChallenge } = await timed(context, "extract", () => convertBody(input, limits, context));
  if (isBotChallenge) throw challengeError("The site");
  const markdown = mask(withFields(document.markdown, fields));
  if (!markdown.trim()) {
    const nextStep = url === "about:blank" ? "Open a page first." : "Take a snapshot to see its elements.";
    throw new WebToolsError("unsupported_content", `The tab has no readable text. ${nextStep}`);
  }
  if (status >= 400) notes.push(`The site answered with HTTP ${status}.`);
  return { ...document, markdown, url, contentType, rendered: true, notes };
}

/** Extraction may leave a form out as boilerplate, but what its fields hold is what the reader came to check. */
function withFields(markdown: string, fields: FilledField[]): string {
  const bare = (text: string): string => text.replace(/[\s\\:*|]/g, "");
  const shown = bare(markdown);
  function isShown({ name, value, isInCell }: FilledField): boolean {
    if (value.length > SHORT_VALUE_CHARS) return shown.includes(bare(value));
    // A short value may be anywhere by chance.
    if (isInCell) return shown.includes(bare(value)) && shown.includes(bare(name));
    return shown.includes(bare(/^[☑☐]$/.test(value) ? value + name : name + value));
  }
  const missing = fields.filter((field) => !isShown(field));
  if (missing.length === 0) return markdown;
  const items = missing.map(
    ({ name, value }) => `- ${name.replace(/:$/, "") || "Field"}: ${value.replaceAll("\n", "\n  ")}`,
  );
  return `${markdown}\n\n## Fields\n\n${untrustedText(items.join("\n"))}`.trimStart();
}

/** The text or the markup of an element, or of the whole document. */
export function rawContent(
  call: BrowserCall,
  form: "text" | "html",
  target: string | undefined,
  maxBytes: number,
): Promise<string> {
  return askTab({ ...call, strict: false }, async ({ find, tab }) => {
    const element = await find(target ?? ":root");
    const content = await element.evaluate(
      (node, input) => {
        const doctype = document.doctype ? `<!DOCTYPE ${document.doctype.name}>` : "";
        const html = (): string => (input.isWhole ? doctype + node.outerHTML : node.innerHTML);
        const value = input.form === "text" ? node.textContent : html();
        return value.length > input.maxBytes ? null : value;
      },
      { form, maxBytes, isWhole: target === undefined },
    );
    if (content === null) throw tooLarge(maxBytes);
    return call.session.maskFor(tab)(content);
  });
}

/** Chromium cannot paint a taller image, and models cannot read one. */
const MAX_SCREENSHOT_PIXELS = 8000;

export function screenshot(
  call: BrowserCall,
  { target, fullPage, format = "png" }: { target?: string; fullPage?: boolean; format?: "png" | "jpeg" },
): Promise<{ mediaType: string; data: string }> {
  return askTab(call, async ({ tab, find, context }) => {
    const settings = { type: format, timeout: Math.max(1, context.remainingMs() * 0.8), scale: "css" } as const;
    const clip = fullPage ? { x: 0, y: 0, width: MAX_SCREENSHOT_PIXELS, height: MAX_SCREENSHOT_PIXELS } : undefined;
    const image = await (target
      ? (await find(target)).screenshot(settings)
      : tab.page.screenshot({ ...settings, fullPage, clip }));
    return { mediaType: `image/${format}`, data: image.toString("base64") };
  });
}
