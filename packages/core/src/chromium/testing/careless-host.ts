import { createWebTools } from "@webtools/core";

// Opens a page, never calls close(), and has nothing left to do once its input ends.
const [url, browser = "{}"] = process.argv.slice(2);
const network = { allowPrivate: true, allowHosts: ["127.0.0.1"], proxy: false };
const web = createWebTools({ browser: JSON.parse(browser), network });
await web.read(url, { render: "always" });
console.log((await web.browser.open(url)).snapshot);
process.stdin.resume();
