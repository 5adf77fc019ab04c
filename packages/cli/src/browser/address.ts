import type { Socket } from "node:net";

// Imports would load all that these modules offer, which a warm command has no time for.
const fs = process.getBuiltinModule("node:fs");
const net = process.getBuiltinModule("node:net");
const os = process.getBuiltinModule("node:os");
const path = process.getBuiltinModule("node:path");

export const SESSION_NAME = /^\w[\w.-]{0,39}$/;
/** A socket's path has about 100 bytes, of which a session's name needs 60. */
const MAX_BASE_BYTES = 40;

/** The folder of this user's sessions. Throws if anyone else could reach into it. */
export function sessionFolder(): string {
  const base = process.env.XDG_RUNTIME_DIR || os.tmpdir();
  const user = process.getuid?.();
  const isTooLong = user !== undefined && Buffer.byteLength(base) > MAX_BASE_BYTES;
  const folder = path.join(isTooLong ? "/tmp" : base, `webtools-${user ?? "sessions"}`);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = fs.lstatSync(folder);
  if (user === undefined || (stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0)) return folder;
  throw new Error(`${folder} is not a folder of yours alone`);
}

/** Where a session listens. */
export function addressOf(session: string): string {
  const folder = sessionFolder();
  if (process.platform !== "win32") return path.join(folder, `${session}.sock`);
  // Pipes lie in no folder, so their names hold a key that only this user can read.
  const keyFile = path.join(folder, "key");
  if (!fs.existsSync(keyFile)) fs.writeFileSync(keyFile, crypto.randomUUID());
  return `\\\\.\\pipe\\webtools-${fs.readFileSync(keyFile, "utf8")}-${session}`;
}

/** A connection to whatever listens there, if anything does. */
export function connectTo(address: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = net.connect(address, () => resolve(socket)).on("error", () => resolve(undefined));
  });
}

/** The first line that arrives, as JSON. Undefined if the connection ends before it. */
export function readMessage<Message>(socket: Socket): Promise<Message | undefined> {
  return new Promise((resolve) => {
    const pieces: string[] = [];
    socket.setEncoding("utf8").on("data", (piece: string) => {
      pieces.push(piece);
      if (!piece.endsWith("\n")) return;
      try {
        resolve(JSON.parse(pieces.join("")));
      } catch {
        socket.destroy();
      }
    });
    socket.once("close", () => resolve(undefined));
  });
}
