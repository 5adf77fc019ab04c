import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, root } from "../../packages.ts";
import { run } from "./shell.ts";

export const NPM_INSTALL = ["npm", "install", "--prefer-offline"];

/** Makes a project with no dependencies, holding the small programs in `fixtures/`. */
export function newProject(folder) {
  cpSync(join(import.meta.dirname, "../fixtures"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "app", private: true, type: "module" }));
  return folder;
}

/** Where `pack:all` puts a package's tarball. */
export function tarballIn(folder, name) {
  const { version } = publishedPackages().find((pack) => pack.name === name).manifest;
  return join(folder, `webtools-${name}-${version}.tgz`);
}

/** Makes a git repository whose one commit is the working tree as it stands. */
export async function copyRepository(folder) {
  mkdirSync(folder);
  const files = await run(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  await run(folder, ["git", "init", "--quiet", "--initial-branch=main"]);
  await run(folder, ["git", "config", "user.name", "test"]);
  await run(folder, ["git", "config", "user.email", "test@example.invalid"]);
  await commitAll(folder);
  return folder;
}

export async function commitAll(folder) {
  await run(folder, ["git", "add", "--all"]);
  await run(folder, ["git", "commit", "--quiet", "--no-gpg-sign", "--message", "Test"]);
}
