import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { type Listening, listen } from "../loopback.ts";

const packageFolder = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

const FOLDERS: Record<string, string> = {
  python: "/usr/share/doc/python3/html",
  swagger: packageFolder("swagger-ui-dist"),
  sortable: packageFolder("sortablejs"),
  todomvc: join(packageFolder("todomvc"), "examples"),
};
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

const API = {
  openapi: "3.0.3",
  info: { title: "Ferry bookings", version: "1.0" },
  paths: {
    "/api/routes": { get: { summary: "List routes", responses: { 200: { description: "The routes" } } } },
    "/api/bookings": {
      post: {
        summary: "Book a crossing",
        parameters: [
          { name: "passenger", in: "query", required: true, schema: { type: "string" } },
          { name: "seats", in: "query", required: true, schema: { type: "integer" } },
        ],
        responses: { 200: { description: "The booking" } },
      },
    },
  },
};

export const ARTICLE = Array.from(
  { length: 30 },
  (_, index) =>
    `Crossing number ${index} leaves the north pier on time, and takes about twenty minutes in calm weather.`,
);

const PAGES: Record<string, string> = {
  "/swagger.html": `<!doctype html><title>Ferry API</title><link rel="stylesheet" href="/swagger/swagger-ui.css">
    <div id="ui"></div><script src="/swagger/swagger-ui-bundle.js"></script>
    <script>SwaggerUIBundle({ url: "/api.json", dom_id: "#ui", validatorUrl: null })</script>`,
  "/api.json": JSON.stringify(API),
  "/counter.html": `<!doctype html><title>Counter</title>
    <button onclick="out.textContent = 'Clicks: ' + ++window.clicks">Add</button><p id="out"></p><script>clicks = 0</script>`,
  "/sortable.html": `<!doctype html><title>Trees</title><style>li { padding: 12px }</style>
    <ul id="list"><li>Ash<li>Birch<li>Cedar<li>Date</ul><p id="out"></p><script src="/sortable/Sortable.min.js"></script>
    <script>new Sortable(list, { animation: 150, onEnd: () => (out.textContent = "Order: " + list.innerText) })</script>`,
  "/app.html":
    '<!doctype html><title>Timetable</title><div id="root"></div><script type="module" src="/app.js"></script>',
  "/app.js": `const lines = await (await fetch("/article.json")).json();
    root.innerHTML = "<main><h1>Timetable</h1>" + lines.map((line) => "<p>" + line + "</p>").join("") + "</main>";`,
  "/article.json": JSON.stringify(ARTICLE),
};

/** Serves Python's manual, Swagger UI, TodoMVC, SortableJS and a few small pages on loopback. */
export function startSite(): Promise<Listening> {
  return listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://site");
    await text(request);
    if (pathname === "/api/bookings") {
      const confirmation = `${searchParams.get("passenger")}-${searchParams.get("seats")}-confirmed`;
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ confirmation }));
    }
    const [, name = "", ...rest] = pathname.split("/");
    const folder = FOLDERS[name];
    const body = PAGES[pathname] ?? (folder && (await readFile(join(folder, ...rest)).catch(() => undefined)));
    const type = TYPES[extname(pathname)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": `${type}; charset=utf-8` }).end(body);
  });
}
