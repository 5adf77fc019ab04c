import { Agent, type Model as AgentsModel, type JsonSchemaDefinition, Runner } from "@openai/agents";
import type { Model } from "@webtools/core";

/** Whatever an `Agent` takes as its model, as the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: string | AgentsModel): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      // Strict mode would refuse any schema with an optional field.
      const format = { type: "json_schema", name: "answer", strict: false, schema } as JsonSchemaDefinition;
      const agent = new Agent({ name: "webtools", instructions: system, model, outputType: schema ? format : "text" });
      // The application's runner cannot be seen from here, and it may have been told to keep page text out of traces.
      const runner = new Runner({ tracingDisabled: true, traceIncludeSensitiveData: false });
      const { finalOutput = "" } = await runner.run(agent, prompt, { signal });
      return typeof finalOutput === "string" ? finalOutput : JSON.stringify(finalOutput);
    },
  };
}
