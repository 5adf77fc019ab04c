import { WebToolsError } from "../../errors/index.ts";
import { tooLarge } from "../../support/index.ts";

/** By the codes that the library gives. */
const MESSAGES = {
  encrypted: "This file is locked with a password or DRM. Look for an unprotected copy.",
  unsupported:
    "This file is an archive (application/zip) or a kind of document that cannot be read. Look for a PDF, Office or HTML version.",
  malformed: "This file is damaged or cut short, and cannot be opened. Look for another copy.",
};

export const fileError = (code: keyof typeof MESSAGES, cause?: unknown): WebToolsError =>
  new WebToolsError("unsupported_content", MESSAGES[code], { cause });

/** Whatever else stops a reader, such as XML that does not parse, means damage. */
export function failureOf(error: unknown, maxBytes: number): WebToolsError {
  if (error instanceof WebToolsError) return error;
  const { code } = error as { code?: string };
  if (code === "resourceLimit") return tooLarge(maxBytes, "once unpacked");
  return fileError(code === "encrypted" || code === "unsupported" ? code : "malformed", error);
}
