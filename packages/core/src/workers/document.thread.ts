// PDF.js needs these, and Node 20 lacks them. A thread has its own globals, so the application's stay as they are.
import "core-js/es/array-buffer/transfer-to-fixed-length.js";
import "core-js/es/iterator/index.js";
import "core-js/es/set/index.js";
import { convert, pageImages } from "../convert/index.ts";
import { serveJobs } from "./serve-jobs.ts";

serveJobs({ convert, pageImages });
