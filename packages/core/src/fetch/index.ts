export { headerOf } from "./body.ts";
export { type Fetched, fetchUrl, redirectTooLong, type Validators } from "./follow.ts";
export { createRobots, disallowedError, type Robots } from "./robots.ts";
export { type Reply, sendRequest } from "./send.ts";
export { retryAfterMs, statusError } from "./status.ts";
