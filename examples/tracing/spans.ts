import { context, SpanStatusCode, type Tracer, trace } from "@opentelemetry/api";
import type { WebEvent } from "@webtools/core";

/** An `onEvent` handler that makes a span of each call, with a child span for each of its stages. */
export function toSpans(tracer: Tracer): (event: WebEvent) => void {
  const stagesByCall = new Map<string | undefined, { name: string; url?: string; start: number; end: number }[]>();

  return (event) => {
    if (event.type !== "timing") return;
    const end = Date.now();
    const start = end - event.durationMs;
    const stages = stagesByCall.get(event.callId) ?? [];
    if (event.stage !== "call") {
      stagesByCall.set(event.callId, [...stages, { name: event.stage, url: event.url, start, end }]);
      return;
    }
    stagesByCall.delete(event.callId);

    const call = tracer.startSpan(`webtools ${event.tool}`, {
      startTime: start,
      attributes: { "url.full": event.url },
    });
    const withinCall = trace.setSpan(context.active(), call);
    for (const stage of stages) {
      const options = { startTime: stage.start, attributes: { "url.full": stage.url } };
      tracer.startSpan(stage.name, options, withinCall).end(stage.end);
    }
    if (event.outcome !== "ok") call.setStatus({ code: SpanStatusCode.ERROR, message: event.outcome });
    call.end(end);
  };
}
