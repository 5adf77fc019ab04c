import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { WebToolsError } from "@webtools/core";
import Database from "libsql";

/** "wtix", by which the file is told from other databases. */
const APPLICATION_ID = 0x77746978;
const VERSION = 1;
/** Every write is one short transaction, so a longer wait means that something else holds the file. */
const BUSY_TIMEOUT_MS = 10_000;

// What a refresh rewrites for every page stands apart from the text, which seldom changes.
const SCHEMA = `
  CREATE TABLE about (salt TEXT NOT NULL);
  INSERT INTO about VALUES (hex(randomblob(16)));
  CREATE TABLE sites (id INTEGER PRIMARY KEY AUTOINCREMENT, facts TEXT NOT NULL, pages INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE pages (
    id INTEGER PRIMARY KEY, site INTEGER NOT NULL, url TEXT NOT NULL, title TEXT NOT NULL, UNIQUE (site, url));
  CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
  CREATE TABLE texts (id INTEGER PRIMARY KEY, page TEXT NOT NULL);
  CREATE VIRTUAL TABLE words USING fts5(
    title, headings, text, content = '', contentless_delete = 1, tokenize = 'porter ascii');
  CREATE TABLE changes (
    site INTEGER NOT NULL, url TEXT NOT NULL, run INTEGER NOT NULL, kind TEXT NOT NULL, at INTEGER NOT NULL, before TEXT,
    PRIMARY KEY (site, url));
  CREATE INDEX changes_by_run ON changes (site, run);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

type Value = string | number | null;

export interface Sql {
  all<Row>(sql: string, ...values: Value[]): Row[];
  get<Row>(sql: string, ...values: Value[]): Row | undefined;
  /** Gives the id of the row that it inserted. */
  run(sql: string, ...values: Value[]): number;
}

/** An index's file, opened on first use. Each method throws `WebToolsError` if the file cannot be used. */
export interface IndexFile {
  /** Gives nothing if there is no index yet. */
  read<T>(work: (sql: Sql) => T): T | undefined;
  /** One transaction. Makes the file if there is none. */
  write<T>(work: (sql: Sql) => T): T;
  /** Reads every page of the file once, so that a long run of writes does not begin on a damaged one. */
  verify(): void;
  /** Follows the path to another file, if the one that is open has been deleted or replaced. */
  reopenIfReplaced(): void;
  shrink(): void;
  close(): void;
}

interface OpenDatabase {
  database: Database.Database;
  sql: Sql;
  inode: number;
  hasSchema: boolean;
  isVerified?: boolean;
  hasWritten?: boolean;
}

function sqlOf(database: Database.Database): Sql {
  const statements = new Map<string, Database.Statement>();
  function prepared(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  const all = <Row>(sql: string, ...values: Value[]): Row[] => prepared(sql).all(values) as Row[];
  return {
    all,
    // A statement that is left on its first row would keep its snapshot of the file.
    get: <Row>(sql: string, ...values: Value[]) => all<Row>(sql, ...values)[0],
    run: (sql, ...values) => Number(prepared(sql).run(values).lastInsertRowid),
  };
}

export function openFile(path: string): IndexFile {
  let connection: OpenDatabase | undefined;

  const unusable = (problem: string, cause?: unknown): WebToolsError =>
    new WebToolsError("invalid_config", `The index ${path} ${problem}`, { cause });
  const foreign = (cause?: unknown): WebToolsError =>
    unusable("is not a webtools index, and was left as it is. Name another file.", cause);
  const damaged = (cause?: unknown): WebToolsError =>
    unusable("is damaged, and was left as it is. Delete it, and index its sites again.", cause);

  function explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof WebToolsError) throw error;
      const code = String((error as { code?: unknown }).code ?? "");
      if (code === "SQLITE_NOTADB") throw foreign(error);
      if (code.startsWith("SQLITE_CORRUPT") || error instanceof SyntaxError) throw damaged(error);
      if (code.startsWith("SQLITE_BUSY"))
        throw unusable("is locked by another program. Close that, and try again.", error);
      if (/FULL|IOERR|ENOSPC/.test(code))
        throw unusable(
          `cannot be written (${code}): the disk may be full. Its pages are whole, and a new run goes on.`,
          error,
        );
      throw unusable(`cannot be used (${code || "it does not open"}). Check the path and its permissions.`, error);
    }
  }

  /** Whether the file has our tables. One with none at all is an index that was killed at its birth. */
  function hasSchema(sql: Sql): boolean {
    const { id, version, tables } = sql.get(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    ) as Record<"id" | "version" | "tables", number>;
    if (id === 0 && version === 0 && tables === 0) return false;
    if (id !== APPLICATION_ID) throw foreign();
    if (version !== VERSION)
      throw unusable(
        `is from a later version of webtools (format ${version}). Upgrade webtools, or name another file.`,
      );
    return true;
  }

  function connect(): OpenDatabase | undefined {
    if (!connection) {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      if (stats.isDirectory()) throw unusable("is a folder. Name a file.");
      const database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
      connection = { database, sql: sqlOf(database), inode: stats.ino, hasSchema: false };
    }
    connection.hasSchema ||= hasSchema(connection.sql);
    return connection;
  }

  function transaction<T>({ database, sql }: OpenDatabase, work: (sql: Sql) => T): T {
    database.exec("BEGIN IMMEDIATE");
    try {
      const result = work(sql);
      database.exec("COMMIT");
      return result;
    } catch (error) {
      // After a full disk, SQLite has rolled back by itself.
      if (database.inTransaction) database.exec("ROLLBACK");
      throw error;
    }
  }

  function connectToWrite(): OpenDatabase {
    if (connection?.hasWritten) return connection;
    if (!connect()) {
      mkdirSync(dirname(path), { recursive: true });
      // It may come to hold pages that were read with a login.
      closeSync(openSync(path, "a", 0o600));
    }
    const opened = connect() as OpenDatabase;
    if (!opened.hasSchema) {
      opened.database.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
      transaction(opened, (sql) => hasSchema(sql) || opened.database.exec(SCHEMA));
    }
    // With a write-ahead log, this can lose the last writes to a power cut, but never damage the file.
    opened.database.exec("PRAGMA synchronous = NORMAL");
    return Object.assign(opened, { hasSchema: true, hasWritten: true });
  }

  function close(): void {
    const closing = connection;
    connection = undefined;
    try {
      // The binding lets go of the file only when its statements are collected, so the log is emptied now.
      if (closing?.hasWritten) closing.database.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // What is in the log is safe there.
    }
    closing?.database.close();
  }

  return {
    read: (work) =>
      explained(() => {
        const opened = connect();
        return opened?.hasSchema ? work(opened.sql) : undefined;
      }),
    write: (work) => explained(() => transaction(connectToWrite(), work)),
    verify: () =>
      explained(() => {
        const opened = connect();
        if (!opened?.hasSchema || opened.isVerified) return;
        if (opened.sql.get<{ quick_check: string }>("PRAGMA quick_check(1)")?.quick_check !== "ok") throw damaged();
        opened.isVerified = true;
      }),
    reopenIfReplaced: () =>
      explained(() => {
        if (connection && statSync(path, { throwIfNoEntry: false })?.ino !== connection.inode) close();
      }),
    shrink: () => explained(() => void connectToWrite().sql.all("PRAGMA incremental_vacuum")),
    close,
  };
}
