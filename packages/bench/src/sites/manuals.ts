import { execFileSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";

/** Debian 12's manuals, each served as the root of a site. */
export const MANUALS = {
  python: { package: "python3.11-doc", folder: "python3.11/html", start: "/index.html" },
  postgres: { package: "postgresql-doc-15", folder: "postgresql-doc-15/html", start: "/index.html" },
  sqlite: { package: "sqlite3-doc", folder: "sqlite3", start: "/index.html" },
  django: { package: "python-django-doc", folder: "python-django-doc/html", start: "/index.html" },
  apache: { package: "apache2-doc", folder: "apache2-doc/manual", start: "/en/index.html" },
  mkdocs: { package: "mkdocs-doc", folder: "mkdocs/html", start: "/index.html" },
  jsoncpp: { package: "libjsoncpp-doc", folder: "libjsoncpp-doc", start: "/index.html" },
  lang3: { package: "libcommons-lang3-java-doc", folder: "libcommons-lang3-java/api", start: "/index.html" },
  syn: { package: "cargo-doc", folder: "cargo/doc", start: "/syn/index.html" },
  octave: { package: "octave-doc", folder: "octave/octave.html", start: "/index.html" },
  git: { package: "git-doc", folder: "git-doc", start: "/index.html" },
};

export type ManualName = keyof typeof MANUALS;

const unpacked = process.env.WEBTOOLS_BENCH_MANUALS ?? join(import.meta.dirname, "../../../../.tools/manuals");
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

/** The installed manual, or else a copy unpacked from its package. */
function folderOf(name: ManualName): string {
  const { package: packageName, folder } = MANUALS[name];
  const places = ["/", unpacked].map((root) => join(root, "usr/share/doc", folder));
  if (!places.some(existsSync)) {
    mkdirSync(unpacked, { recursive: true });
    execFileSync("apt-get", ["download", packageName], { cwd: unpacked, stdio: "ignore" });
    for (const file of globSync(join(unpacked, `${packageName}_*.deb`))) execFileSync("dpkg", ["-x", file, unpacked]);
  }
  return places.find(existsSync) ?? "";
}

export function serveManual(name: ManualName): RequestListener {
  const folder = folderOf(name);
  return (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const path = join(folder, decodeURIComponent(pathname), pathname.endsWith("/") ? "index.html" : "");
    if (!path.startsWith(folder) || !statSync(path, { throwIfNoEntry: false })?.isFile()) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(readFileSync(path));
  };
}
