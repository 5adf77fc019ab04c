import * as z from "zod";
import { WebToolsError } from "../errors/index.ts";
import type { BrowserCall } from "./perform.ts";
import type { StorageState } from "./types.ts";

// Playwright checks the rest. This also keeps out a string, which it would take for the path of a file.
const storageState = z.looseObject({
  cookies: z.array(z.looseObject({ name: z.string(), value: z.string() })).default([]),
  origins: z.array(z.looseObject({ origin: z.url({ protocol: /^https?$/ }) })).default([]),
});

export async function saveState({ session, context }: BrowserCall): Promise<StorageState> {
  const { page } = await session.activeTab(context);
  return page.context().storageState({ indexedDB: true });
}

export async function restoreState({ session, context }: BrowserCall, state: StorageState): Promise<void> {
  const refuse = (cause: unknown): never => {
    const message =
      "That is not a storage state. Give the object that storageState() gave, with its cookies and origins.";
    throw new WebToolsError("invalid_input", message, { cause });
  };
  const parsed = storageState.safeParse(state);
  if (!parsed.success || !("cookies" in state || "origins" in state)) refuse(parsed.error);
  const { page } = await session.activeTab(context);
  const before = await page.context().cookies();
  try {
    await page.context().setStorageState(parsed.data as never);
  } catch (cause) {
    // Playwright clears the cookies before it looks at the new ones.
    await page.context().addCookies(before);
    refuse(cause);
  }
}
