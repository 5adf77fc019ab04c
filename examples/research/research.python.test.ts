import { testResearchAgent } from "../testing/research.ts";

testResearchAgent("strands");
