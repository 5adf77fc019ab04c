import { serveStdio } from "@webtools/bridge";
import { createWebTools } from "@webtools/core";

const noisy = {
  name: "noisy",
  description: "Prints, as a careless library would.",
  inputSchema: { type: "object", properties: {} },
  readOnly: true,
  async call() {
    console.log("logged");
    process.stdout.write("written\n");
    return { ok: true, text: "done", data: null };
  },
};

await serveStdio({
  name: "test-bridge",
  version: "1.2.3",
  open({ options }) {
    const web = createWebTools(options);
    return { tools: [...web.tools, noisy], close: () => web.close() };
  },
});
