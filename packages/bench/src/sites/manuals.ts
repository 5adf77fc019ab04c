import { execFileSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import { listen } from "../loopback.ts";
import { type QuestionSet, readQuestions } from "./questions.ts";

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
  cmake: { package: "cmake-doc", folder: "cmake-data/html", start: "/index.html" },
  sqlalchemy: { package: "python-sqlalchemy-doc", folder: "python-sqlalchemy-doc/html", start: "/index.html" },
  valgrind: { package: "valgrind", folder: "valgrind/html", start: "/index.html" },
  gnuplot: { package: "gnuplot-doc", folder: "gnuplot/htmldocs", start: "/index.html" },
  eigen: { package: "libeigen3-doc", folder: "libeigen3-dev/html", start: "/index.html" },
  ntpsec: { package: "ntpsec-doc", folder: "ntpsec-doc/html", start: "/index.html" },
  exim: { package: "exim4-doc-html", folder: "exim4-doc-html/spec_html", start: "/index.html" },
  erlang: { package: "erlang-doc", folder: "erlang-doc", start: "/doc/index.html" },
  maxima: { package: "maxima-doc", folder: "maxima-doc/html", start: "/maxima_toc.html" },
  postfix: { package: "postfix-doc", folder: "postfix/html", start: "/index.html" },
  zsh: { package: "zsh-doc", folder: "zsh-common/html", start: "/index.html" },
  nodejs: { package: "nodejs-doc", folder: "nodejs/api", start: "/index.html" },
  glib: { package: "libglib2.0-doc", folder: "libglib2.0-doc/glib", start: "/index.html" },
  handbook: { package: "debian-handbook", folder: "debian-handbook/html", start: "/en-US/index.html" },
};

export type ManualName = keyof typeof MANUALS;

const unpacked = process.env.WEBTOOLS_BENCH_MANUALS ?? join(import.meta.dirname, "../../../../.tools/manuals");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
};

/** The installed manual, or else a copy unpacked from its package. */
export function folderOf(name: ManualName): string {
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

/** One of the files of questions beside this one. The server counts the requests. */
export function manualQuestions(set: string): QuestionSet {
  return {
    questions: readQuestions(set),
    async serve(site) {
      const name = site as ManualName;
      const handler = serveManual(name);
      let requests = 0;
      const server = await listen((request, response) => {
        requests++;
        handler(request, response);
      });
      return { ...server, start: server.origin + MANUALS[name].start, requests: () => requests };
    },
  };
}
