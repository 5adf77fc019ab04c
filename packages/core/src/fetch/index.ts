export { headerOf } from "./body.ts";
export { credentialsFor, type Fetched, fetchUrl, redirectTooLong, type Validators } from "./follow.ts";
export { type Pacing, waitForTurn } from "./pacing.ts";
export { createRobots, disallowedError, type Robots } from "./robots.ts";
export { type HttpReply, sendRequest } from "./send.ts";
export { retryAfterMs, statusError } from "./status.ts";
