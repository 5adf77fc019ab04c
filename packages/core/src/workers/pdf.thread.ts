import { convertPdf } from "../convert/pdf.ts";
import { serveJobs } from "./serve-jobs.ts";

serveJobs({ convertPdf });
