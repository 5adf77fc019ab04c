// A warm command only passes its arguments on, so nothing here may import core.
import manifest from "../../package.json" with { type: "json" };
import { addressOf, connectTo, readMessage, SESSION_NAME } from "./address.ts";

const { parseArgs } = process.getBuiltinModule("node:util");

/** The variables that decide what a browser is and where its traffic goes. */
const POLICY_VARIABLES = /^(?:WEBTOOLS_OPTIONS|WEBTOOLS_CHROME|DS4_CHROME|(?:https?|all|no)_proxy)$/i;

/** One command, as the session's process gets it. */
export interface SessionRequest {
  version: string;
  argv: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface SessionReply {
  text: string;
  isError: boolean;
  exitCode: number;
}

export function requestFor(argv: string[]): SessionRequest {
  const env = Object.entries(process.env).filter(([name, value]) => value && POLICY_VARIABLES.test(name));
  return { version: manifest.version, argv, cwd: process.cwd(), env: Object.fromEntries(env) };
}

export function sessionIn(argv: string[]): string {
  const { values } = parseArgs({ args: argv, options: { session: { type: "string" } }, strict: false });
  return String(values.session ?? (process.env.WEBTOOLS_SESSION || "default"));
}

/** Has a running session do the command, and resolves to the exit code. Undefined if there is none to ask. */
export async function askSession(argv: string[]): Promise<number | undefined> {
  const session = sessionIn(argv);
  if (!SESSION_NAME.test(session)) return undefined;
  // The slower way in says what is wrong with the folder.
  const socket = await (async () => connectTo(addressOf(session)))().catch(() => undefined);
  if (!socket) return undefined;

  let isInterrupted = false;
  process.once("SIGINT", () => {
    isInterrupted = true;
    socket.destroy();
  });
  socket.write(`${JSON.stringify(requestFor(argv))}\n`);
  const reply = await readMessage<SessionReply>(socket);
  socket.destroy();
  if (isInterrupted) return 130;
  const lost =
    "Error (browser_unavailable): The session ended during the command, which may have had its effect. Open the page again.";
  return printReply(reply ?? { text: lost, isError: true, exitCode: 5 });
}

export function printReply({ text, isError, exitCode }: SessionReply): number {
  // Unlike a stream, the console takes it for no failure when a reader such as `head` leaves early.
  console[isError ? "error" : "log"](text);
  return exitCode;
}
