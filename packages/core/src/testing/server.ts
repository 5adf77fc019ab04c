import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Starts a loopback server for the current test. `routes` is a handler, or handlers and HTML strings by path. */
export async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const route = typeof routes === "function" ? routes : routes[request.url.split("?")[0]];
    if (typeof route === "function") return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" });
    response.end(route ?? "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { server, port, host: `127.0.0.1:${port}`, origin: `http://127.0.0.1:${port}`, requests };
}

/** A route that answers with a fixed reply. */
export const reply =
  (body, headers = {}, status = 200) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);
