import { resolve } from "node:path";
import type { SiteIndex } from "@webtools/core/adapter";
import { openFile, type Sql } from "./file.ts";

/** BM25's weights for the title, the headings and the text. */
const WEIGHTS = "4, 2, 1";

/** A term in FTS5's syntax, where a final `*` makes it a prefix. */
const quoted = (term: string): string =>
  `"${term.replace(/\*$/, "").replaceAll('"', '""')}"${term.endsWith("*") ? "*" : ""}`;

const idOf = (sql: Sql, site: number, url: string): number | undefined =>
  sql.get<{ id: number }>("SELECT id FROM pages WHERE site = ? AND url = ?", site, url)?.id;

/** The JSON in a column of the table that shares its ids with `pages`. */
function parsed<T>(sql: Sql, table: string, column: string, site: number, url: string): T | undefined {
  const query = `SELECT ${column} AS json FROM pages JOIN ${table} USING (id) WHERE site = ? AND url = ?`;
  const row = sql.get<{ json: string }>(query, site, url);
  return row && JSON.parse(row.json);
}

/** Comes before the page's text is replaced. A page that changes twice in a run keeps its first text. */
function noteChange(sql: Sql, change: { site: number; url: string; run: number; kind: string }, id = 0): void {
  const { site, url, run, kind } = change;
  sql.run("DELETE FROM changes WHERE site = ? AND run < ?", site, run);
  sql.run(
    `INSERT INTO changes VALUES (?, ?, ?, ?, ?, (SELECT page FROM texts WHERE id = ?))
     ON CONFLICT DO UPDATE SET at = excluded.at, kind = iif(excluded.kind = 'changed', kind, excluded.kind)`,
    ...[site, url, run, kind, Date.now(), id],
  );
}

/** Opens the index in a file, which is made when the first site is added. Core calls this for its `index` option. */
export function openIndex(path: string): SiteIndex {
  const file = openFile(resolve(path));
  const saltIn = (sql: Sql): string | undefined => sql.get<{ salt: string }>("SELECT salt FROM about")?.salt;

  function changeSites<T>(work: (sql: Sql) => T): T {
    file.verify();
    return file.write(work);
  }

  return {
    salt: () => file.read(saltIn) ?? (file.write(saltIn) as string),
    sites() {
      file.reopenIfReplaced();
      const read = (sql: Sql) =>
        sql
          .all<{ id: number; facts: string; pages: number }>("SELECT id, facts, pages FROM sites ORDER BY id")
          .map(({ facts, ...row }) => ({ ...JSON.parse(facts), ...row }));
      return file.read(read) ?? [];
    },
    addSite: (facts) => changeSites((sql) => sql.run("INSERT INTO sites (facts) VALUES (?)", JSON.stringify(facts))),
    updateSite(site, facts) {
      changeSites((sql) => sql.run("UPDATE sites SET facts = ? WHERE id = ?", JSON.stringify(facts), site));
    },
    removeSite(site) {
      changeSites((sql) => {
        for (const table of ["words", "texts", "records"])
          sql.run(`DELETE FROM ${table} WHERE rowid IN (SELECT id FROM pages WHERE site = ?)`, site);
        for (const table of ["pages", "changes"]) sql.run(`DELETE FROM ${table} WHERE site = ?`, site);
        sql.run("DELETE FROM sites WHERE id = ?", site);
        sql.run("INSERT INTO words (words) VALUES ('optimize')");
      });
      file.shrink();
    },

    list(site) {
      const query = "SELECT url, title FROM pages WHERE site = ? ORDER BY id";
      return file.read((sql) => sql.all<{ url: string; title: string }>(query, site)) ?? [];
    },
    record: (site, url) => file.read((sql) => parsed(sql, "records", "record", site, url)),
    page: (site, url) => file.read((sql) => parsed(sql, "texts", "page", site, url)),

    save(site, record, content) {
      const { url } = record;
      file.write((sql) => {
        let id = idOf(sql, site, url);
        // Another process may have removed the page, or the whole site.
        if (id === undefined && !(content && sql.get("SELECT 1 FROM sites WHERE id = ?", site))) return;
        if (content) {
          const { page, terms, run } = content;
          const title = page.title.toWellFormed();
          noteChange(sql, { site, url, run, kind: id === undefined ? "added" : "changed" }, id);
          if (id === undefined) {
            id = sql.run("INSERT INTO pages (site, url, title) VALUES (?, ?, ?)", site, url, title);
            sql.run("UPDATE sites SET pages = pages + 1 WHERE id = ?", site);
          } else {
            sql.run("UPDATE pages SET title = ? WHERE id = ?", title, id);
            sql.run("DELETE FROM words WHERE rowid = CAST(? AS INTEGER)", id);
          }
          sql.run("INSERT OR REPLACE INTO texts VALUES (?, ?)", id, JSON.stringify(page));
          sql.run(
            "INSERT INTO words (rowid, title, headings, text) VALUES (CAST(? AS INTEGER), ?, ?, ?)",
            ...[id, terms.title, terms.headings, terms.text],
          );
        }
        sql.run("INSERT OR REPLACE INTO records VALUES (?, ?)", id as number, JSON.stringify(record));
      });
    },
    remove(site, url, run) {
      file.write((sql) => {
        const id = idOf(sql, site, url);
        if (id === undefined) return;
        noteChange(sql, { site, url, run, kind: "removed" }, id);
        for (const table of ["words", "texts", "records", "pages"])
          sql.run(`DELETE FROM ${table} WHERE rowid = CAST(? AS INTEGER)`, id);
        sql.run("UPDATE sites SET pages = pages - 1 WHERE id = ?", site);
      });
    },

    search(sites, terms, limit) {
      const query = `
        SELECT site, url, -bm25(words, ${WEIGHTS}) AS score FROM words CROSS JOIN pages ON pages.id = words.rowid
        WHERE words MATCH ? AND site IN (SELECT value FROM json_each(?))
        ORDER BY score DESC, url LIMIT CAST(? AS INTEGER)`;
      return file.read((sql) => sql.all(query, terms.map(quoted).join(" OR "), JSON.stringify(sites), limit)) ?? [];
    },

    titled(sites, terms) {
      const query = `
        SELECT url FROM words CROSS JOIN pages ON pages.id = words.rowid
        WHERE words MATCH ? AND site IN (SELECT value FROM json_each(?))
        ORDER BY length(pages.title), length(url), url LIMIT 1`;
      const inTitle = `title : (${terms.map(quoted).join(" AND ")})`;
      return file.read((sql) => sql.get<{ url: string }>(query, inTitle, JSON.stringify(sites)))?.url;
    },

    changes: (site) =>
      file.read((sql) => sql.all("SELECT url, kind, at FROM changes WHERE site = ? ORDER BY kind, url", site)) ?? [],
    markdownBefore: (site, url) =>
      file.read((sql) => {
        const row = sql.get<{ before: string | null }>(
          "SELECT before FROM changes WHERE site = ? AND url = ?",
          site,
          url,
        );
        return row?.before ? JSON.parse(row.before).markdown : undefined;
      }),
    close: file.close,
  };
}
