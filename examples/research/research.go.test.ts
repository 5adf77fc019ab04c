import { testResearchAgent } from "../testing/research.ts";

testResearchAgent("ds4");
