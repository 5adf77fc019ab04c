import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type CallOptions, WebToolsError } from "@webtools/core";

type Form = ElicitRequestFormParams["requestedSchema"];

/**
 * Runs a call whose `ask` and `approve` reach the person through elicitation. MCP asks in rounds: the call stops at
 * its question, and is made again with the reply. The SDK runs those rounds itself for clients of older revisions.
 */
export async function callWithPerson(
  server: McpServer,
  context: ServerContext,
  confirmLaunch: boolean,
  call: (options: CallOptions) => Promise<CallToolResult>,
): Promise<CallToolResult | InputRequiredResult> {
  const { signal, inputResponses } = context.mcpReq;
  if (!showsForms(server, context)) return call({ signal, approve: confirmLaunch ? cannotConfirm : undefined });

  const stop = new AbortController();
  let question: InputRequiredResult | undefined;
  /** The filled-in form, or nothing if the person declined. */
  const elicit = (key: string, message: string, requestedSchema: Form): Record<string, unknown> | undefined => {
    const reply = inputResponse(inputResponses, key);
    if (reply.kind === "elicit") return reply.action === "accept" ? (reply.content ?? {}) : undefined;
    question = inputRequired({ inputRequests: { [key]: inputRequired.elicit({ message, requestedSchema }) } });
    stop.abort();
    throw stop.signal.reason;
  };

  try {
    const result = await call({
      signal: AbortSignal.any([signal, stop.signal]),
      ask(message, { choices }) {
        const field = { type: "string" as const, title: "Answer", ...(choices?.length ? { enum: choices } : {}) };
        const form = elicit("ask", message, { type: "object", properties: { answer: field }, required: ["answer"] });
        if (form) return String(form.answer ?? "");
        throw new WebToolsError("not_approved", "The person declined to answer. Go on without asking again.");
      },
      approve: confirmLaunch
        ? (message) => elicit("launch", message, { type: "object", properties: {} }) !== undefined
        : undefined,
    });
    return question ?? result;
  } catch (error) {
    if (question) return question;
    throw error;
  }
}

function showsForms(server: McpServer, { mcpReq }: ServerContext): boolean {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities() ?? {};
  // An empty capability means forms; one that names modes must name them.
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

function cannotConfirm(): never {
  throw new WebToolsError(
    "not_approved",
    "The person must confirm the browser's launch, and this MCP client cannot ask them. Go on without the browser.",
  );
}
