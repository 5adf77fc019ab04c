export { headerOf } from "./body.ts";
export { type Fetched, fetchUrl, redirectTooLong, type Validators } from "./follow.ts";
export { createRobotsCheck } from "./robots.ts";
export { type Reply, sendRequest } from "./send.ts";
export { retryAfterMs, statusError } from "./status.ts";
