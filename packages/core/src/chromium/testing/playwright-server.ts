import { chromium } from "playwright-core";

// Prints its endpoint and serves until its input ends. Its Chromium can resolve no name, which keeps it on loopback.
const [executablePath, debuggingPort] = process.argv.slice(2);
const args = [`--remote-debugging-port=${debuggingPort}`, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
const server = await chromium.launchServer({ executablePath, host: "127.0.0.1", args, env });
console.log(server.wsEndpoint());
process.stdin.resume().once("end", () => server.close());
