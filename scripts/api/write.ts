// Records the public API under api/, which the tests compare with the build: `./run api`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { apiRecords, recordsFolder } from "./records.ts";

mkdirSync(recordsFolder, { recursive: true });
for (const { file, describe, isUnavailable } of apiRecords()) {
  if (isUnavailable) console.error(`api/${file} is left as it was, because its language is not installed.`);
  else writeFileSync(join(recordsFolder, file), await describe());
}
console.log('Recorded the API. "git diff api" shows what changed; a line that went breaks someone.');
