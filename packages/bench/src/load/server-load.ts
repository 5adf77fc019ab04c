import { hash } from "node:crypto";

export const CLIENTS = 200;

/** Addresses to read, or a figure to report. */
export type HostRequest = string[] | "heap" | "cpu";

/** Reads the addresses with all clients at once, and gives a digest of each text without its address's query. */
export async function readAll(urls: string[], read: (url: string) => Promise<string>): Promise<string[]> {
  const digests: string[] = [];
  const queue = urls.entries();
  const client = async (): Promise<void> => {
    for (const [place, url] of queue) {
      const text = await read(url).catch(String);
      digests[place] = hash("md5", text.replaceAll(url.slice(url.indexOf("?")), ""));
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return digests;
}
