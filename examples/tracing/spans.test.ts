import { SpanStatusCode } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, test } from "vitest";
import { serve } from "../../packages/core/src/testing/server.ts";
import { testTools } from "../../packages/core/src/testing/toolkit.ts";
import { toSpans } from "./spans.ts";

test("each call is an OpenTelemetry span, with its stages inside it and its failure marked", async () => {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const { origin } = await serve({ "/ferry": "<p>It leaves the north quay every hour.</p>" });
  const web = testTools({ onEvent: toSpans(provider.getTracer("webtools")) });
  await web.call("web_fetch", { url: `${origin}/ferry` });
  await web.call("web_fetch", { url: `${origin}/missing` });
  await provider.forceFlush();

  const spans = exporter.getFinishedSpans();
  const [found, missing] = spans.filter(({ name }) => name === "webtools web_fetch");
  const stages = spans.filter(({ parentSpanContext }) => parentSpanContext?.spanId === found.spanContext().spanId);
  expect(stages.map(({ name }) => name)).toEqual(["fetch", "extract"]);
  expect(found).toMatchObject({
    attributes: { "url.full": `${origin}/ferry` },
    status: { code: SpanStatusCode.UNSET },
  });
  expect(missing.status).toEqual({ code: SpanStatusCode.ERROR, message: "http_status" });
});
