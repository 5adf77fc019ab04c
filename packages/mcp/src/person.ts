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

/** Gives the filled-in form, or nothing if the person declined. */
type Elicit = (key: string, message: string, form: Form) => Promise<Record<string, unknown> | undefined>;
type RunTool = (options: CallOptions) => Promise<CallToolResult>;

/** The person has no deadline, so this is the longest timer that Node can set. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** Runs a call whose `ask` and `approve` reach the person through elicitation. */
export function callWithPerson(
  server: McpServer,
  context: ServerContext,
  confirmLaunch: boolean,
  call: RunTool,
): Promise<CallToolResult | InputRequiredResult> {
  const { signal, envelope, elicitInput, id } = context.mcpReq;
  if (!showsForms(server, context)) return call({ signal, approve: confirmLaunch ? () => false : undefined });
  // Only requests of revision 2026-07-28 and later have an envelope.
  if (envelope) return callInRounds(context, confirmLaunch, call);

  const elicit: Elicit = async (_key, message, requestedSchema) => {
    const options = { signal, timeout: NO_TIMEOUT_MS, relatedRequestId: id };
    const { action, content = {} } = await elicitInput({ message, requestedSchema }, options);
    return action === "accept" ? content : undefined;
  };
  return call({ signal, ...personThrough(elicit, confirmLaunch) });
}

/** The call stops at its question, and the client makes it again with the reply. */
async function callInRounds(
  { mcpReq }: ServerContext,
  confirmLaunch: boolean,
  call: RunTool,
): Promise<CallToolResult | InputRequiredResult> {
  const stop = new AbortController();
  let question: InputRequiredResult | undefined;
  const elicit: Elicit = async (key, message, requestedSchema) => {
    const reply = inputResponse(mcpReq.inputResponses, key);
    if (reply.kind === "elicit") return reply.action === "accept" ? (reply.content ?? {}) : undefined;
    question = inputRequired({ inputRequests: { [key]: inputRequired.elicit({ message, requestedSchema }) } });
    stop.abort();
    throw stop.signal.reason;
  };
  try {
    const signal = AbortSignal.any([mcpReq.signal, stop.signal]);
    const result = await call({ signal, ...personThrough(elicit, confirmLaunch) });
    return question ?? result;
  } catch (error) {
    if (question) return question;
    throw error;
  }
}

function personThrough(elicit: Elicit, confirmLaunch: boolean): Pick<CallOptions, "ask" | "approve"> {
  const approve = async (message: string): Promise<boolean> =>
    (await elicit("launch", message, { type: "object", properties: {} })) !== undefined;
  return {
    async ask(message, { choices }) {
      const answer = { type: "string" as const, title: "Answer", ...(choices?.length ? { enum: choices } : {}) };
      const form = await elicit("ask", message, { type: "object", properties: { answer }, required: ["answer"] });
      if (form) return String(form.answer ?? "");
      throw new WebToolsError("not_approved", "The person declined to answer. Go on without asking again.");
    },
    approve: confirmLaunch ? approve : undefined,
  };
}

function showsForms(server: McpServer, { mcpReq }: ServerContext): boolean {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities() ?? {};
  // An empty capability means forms; one that names modes must name them.
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
