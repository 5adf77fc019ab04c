import { constants, existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { WebToolsError } from "@webtools/core";

const FORMATS: Record<string, "png" | "jpeg"> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg" };

export interface ScreenshotFile {
  path: string;
  format: "png" | "jpeg";
  save(base64: string): Promise<void>;
}

/** Where a screenshot goes. The model names the file, so it must be an image inside the developer's folder. */
export function screenshotFile(folder: string, name: string | undefined): ScreenshotFile {
  const path = name ? (isAbsolute(name) ? name : join(folder, name)) : unusedPath(folder);
  const format = FORMATS[extname(path).toLowerCase()];
  const refusal = new WebToolsError(
    "blocked_by_policy",
    `Screenshots are saved only inside ${folder}. Give a plain file name, such as "page.png".`,
  );
  if (!isInside(resolve(folder), resolve(path))) throw refusal;
  if (!format) throw new WebToolsError("invalid_input", "The path must end in .png, .jpg or .jpeg.");

  return {
    path,
    format,
    async save(base64) {
      await mkdir(folder, { recursive: true });
      // A link inside the folder could lead out of it.
      let existing = dirname(resolve(path));
      while (!existsSync(existing)) existing = dirname(existing);
      if (!isInside(await realpath(folder), await realpath(existing))) throw refusal;
      await mkdir(dirname(path), { recursive: true });
      const flag = constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NOFOLLOW;
      await writeFile(path, Buffer.from(base64, "base64"), { flag });
    },
  };
}

let lastSecond = 0;

/** Named by the Unix second. A second that is taken gives way to the next, so that no screenshot replaces another. */
function unusedPath(folder: string): string {
  lastSecond = Math.max(lastSecond + 1, Math.floor(Date.now() / 1000));
  const path = join(folder, `screenshot_${lastSecond}.png`);
  return existsSync(path) ? unusedPath(folder) : path;
}

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
