import { once } from "node:events";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { afterAll } from "vitest";

/** Starts, for the test file, a Verdaccio that takes only `@webtools/*` and knows no other registry. */
export async function startRegistry(folder) {
  const server = await runServer({
    self_path: folder,
    configPath: join(folder, "config.yaml"),
    storage: join(folder, "storage"),
    uplinks: {},
    packages: { "@webtools/*": { access: "$all", publish: "$all" } },
    max_body_size: "50mb",
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}
