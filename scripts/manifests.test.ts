import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entryPoints, publishedPackages, root } from "./packages.ts";

const packages = publishedPackages();
const umbrella = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const thirdParty = (field) =>
  packages
    .flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}))
    .filter(([name]) => !name.startsWith("@webtools/"));
const inUmbrella = ({ name }, file) => file.replace("./dist/", `./dist/${name}/`);

test.each(packages)("$name publishes the exports that it has here, without the sources", ({ manifest }) => {
  const built = JSON.stringify(manifest.exports, (key, value) => (key === "@webtools/source" ? undefined : value));
  expect(JSON.stringify(manifest.publishConfig?.exports)).toBe(built);
});

test("the root package, which a git install gets, has the dependencies of them all", () => {
  expect(new Set(Object.entries(umbrella.dependencies).map(String))).toEqual(
    new Set(thirdParty("dependencies").map(String)),
  );
});

test("the root package has every framework as an optional peer", () => {
  const peers = thirdParty("peerDependencies");
  expect(umbrella.peerDependencies).toEqual(Object.fromEntries(peers));
  expect(umbrella.peerDependenciesMeta).toEqual(Object.fromEntries(peers.map(([name]) => [name, { optional: true }])));
});

test("the root package has every entry point and executable", () => {
  const exports = packages.flatMap((pack) =>
    entryPoints(pack).map(({ subpath, code }) => [
      pack.name === "core" ? `.${subpath}` : `./${pack.name}${subpath}`,
      inUmbrella(pack, code),
    ]),
  );
  const executables = packages.flatMap((pack) =>
    Object.entries(pack.manifest.bin ?? {}).map(([command, file]) => [command, inUmbrella(pack, file)]),
  );
  expect(umbrella.exports).toEqual({ ...Object.fromEntries(exports), "./package.json": "./package.json" });
  expect(umbrella.bin).toEqual(Object.fromEntries(executables));
});

// tsup would bundle an undeclared package, which users could then neither audit nor update.
test.each(packages)("the build of $name holds none of the packages that it imports", ({ folder }) => {
  const maps = globSync(join(folder, "dist/*.js.map")).map((file) => JSON.parse(readFileSync(file, "utf8")));
  expect(maps).not.toEqual([]);
  expect(maps.flatMap(({ sources }) => sources).filter((source) => source.includes("node_modules"))).toEqual([]);
});

test("the root package, which a git install builds from, has each package that core's threads bundle", () => {
  const core = packages.find(({ name }) => name === "core");
  const { components } = JSON.parse(readFileSync(join(core.folder, "dist/bundled.cdx.json"), "utf8"));
  const bundled = Object.entries(core.manifest.devDependencies).filter(([name]) =>
    components.some((each) => each.name === name),
  );
  expect(umbrella.devDependencies).toMatchObject(Object.fromEntries(bundled));
});
