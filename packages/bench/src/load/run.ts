import { runParts } from "../parts.ts";
import { burst } from "./burst.ts";
import { largeInputs } from "./large-inputs.ts";
import { renders } from "./renders.ts";
import { server } from "./server.ts";
import { startUp } from "./start-up.ts";
import { throughput } from "./throughput.ts";

await runParts({ "start-up": startUp, large: largeInputs, burst, renders, throughput, server }, process.argv.slice(2));
