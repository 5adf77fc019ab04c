import { Agent, type Model as AgentsModel, type JsonSchemaDefinition, run } from "@openai/agents";
import type { Model } from "@webtools/core";

/** Whatever an `Agent` takes as its model, as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: string | AgentsModel): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      // Strict mode would refuse any schema with an optional field.
      const format = { type: "json_schema", name: "answer", strict: false, schema } as JsonSchemaDefinition;
      const agent = new Agent({ name: "webtools", instructions: system, model, outputType: schema ? format : "text" });
      const { finalOutput = "" } = await run(agent, prompt, { signal });
      return typeof finalOutput === "string" ? finalOutput : JSON.stringify(finalOutput);
    },
  };
}
