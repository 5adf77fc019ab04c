import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Listening } from "../loopback.ts";
import type { Task, TaskTranscript } from "./tasks.ts";

const LOGIN = { Username: "librarian", Password: "north-pier-9" };
const BOOK = {
  title: "Dunes",
  author: "Writer 177",
  isbn: "9780000000002",
  published: "2027-03-05",
  pages: "412",
  price: "12.50",
  status: "Published",
  in_stock: "true",
  website: "https://example.com/dunes",
  contact: "desk@example.com",
  summary: "Sand, mostly.",
};

/** Starts the admin of `library.py` with the Python that Debian's python3-django belongs to. */
export async function startDjango(): Promise<Listening> {
  const script = join(import.meta.dirname, "library.py");
  const server = spawn("/usr/bin/python3", ["-B", script], { stdio: ["pipe", "pipe", "inherit"] });
  for await (const port of createInterface(server.stdout)) {
    return { origin: `http://127.0.0.1:${Number(port)}`, [Symbol.dispose]: () => void server.stdin.end() };
  }
  throw new Error("Django did not start. Run scripts/system-packages.sh.");
}

const fieldNamed = (name: string): RegExp =>
  new RegExp(`(?:textbox|combobox|spinbutton|checkbox) "${name.replace("_", " ")}`, "i");

async function expectBook(seen: TaskTranscript, origin: string, title: string): Promise<void> {
  const saved = await (await fetch(`${origin}/newest`)).json().catch(() => seen.last);
  deepStrictEqual(saved, { ...BOOK, title, pages: 412, status: "published", in_stock: true });
}

let books = 0;

export const DJANGO_TASK: Task = {
  name: "Log in to Django's admin, add a record of 11 fields",
  target: "7 calls",
  async webtools(seen, { django }) {
    const title = `Dunes ${++books}`;
    const fieldsOf = (values: object): object[] =>
      Object.entries(values).map(([name, text]) => ({ target: seen.ref(fieldNamed(name)), text }));
    await seen.call("browser", { action: "open", url: `${django}/admin/__main__/book/add/` });
    await seen.call("browser", { action: "fill", fields: fieldsOf(LOGIN), submit: true });
    await seen.call("browser", { action: "fill", fields: fieldsOf({ ...BOOK, title }) });
    await seen.call("browser", { action: "click", target: seen.ref(/button "Save"/i) });
    await expectBook(seen, django, title);
  },
  async peer(seen, { django }) {
    const title = `Dunes ${++books}`;
    const types: Record<string, string> = { status: "combobox", in_stock: "checkbox" };
    const fieldsOf = (values: object): object[] =>
      Object.entries(values).map(([name, value]) => ({
        name,
        value,
        type: types[name] ?? "textbox",
        target: seen.ref(fieldNamed(name)),
      }));
    const { author, ...rest } = { ...BOOK, title };
    await seen.call("browser_navigate", { url: `${django}/admin/__main__/book/add/` });
    await seen.call("browser_snapshot", {});
    await seen.call("browser_fill_form", { fields: fieldsOf(LOGIN) });
    await seen.call("browser_click", { target: seen.ref(/button "Log in"/) });
    await seen.call("browser_snapshot", {});
    const [form, save] = [fieldsOf(rest), seen.ref(/button "Save"/)];
    // The hidden select and its widget both have no name, and the widget comes second.
    const [, list] = [...seen.last.matchAll(/combobox [^"\n]{0,40}\[ref=(\w+)\]/g)].at(-1) ?? [];
    await seen.call("browser_click", { target: list });
    await seen.call("browser_find", { regex: "searchbox" });
    await seen.call("browser_type", { target: seen.ref(/searchbox/), text: author });
    do await seen.call("browser_find", { text: `option "${author}"` });
    while (!/option ".*\[ref=/.test(seen.last) && seen.results.length < 40);
    await seen.call("browser_click", { target: seen.ref(new RegExp(`option "${author}"`)) });
    await seen.call("browser_fill_form", { fields: form });
    await seen.call("browser_click", { target: save });
    await expectBook(seen, django, title);
  },
};
