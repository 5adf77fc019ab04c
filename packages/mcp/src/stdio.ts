import { Readable } from "node:stream";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { readLines } from "@webtools/bridge";

/** The SDK's transport closes without a word on a line that is too long. This one refuses a bad line and goes on. */
export function stdioTransport(): StdioServerTransport {
  async function* goodLines(): AsyncGenerator<string> {
    for await (const line of readLines(process.stdin)) {
      if ("value" in line) yield `${JSON.stringify(line.value)}\n`;
      else
        await transport.send({ jsonrpc: "2.0", error: { code: ProtocolErrorCode.ParseError, message: line.problem } });
    }
  }
  // The reader has the limit.
  const options = { maxBufferSize: Number.POSITIVE_INFINITY };
  const transport = new StdioServerTransport(Readable.from(goodLines()), process.stdout, options);
  return transport;
}
