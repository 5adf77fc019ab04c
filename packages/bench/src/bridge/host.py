"""Times web_fetch through the Python client: by `call`, or by the method that a Strands agent calls. See run.ts."""

import asyncio
import json
import sys
import time
from typing import Any

from webtools_strands import WebTools

way, options = sys.argv[1:]


async def fetch(input: dict[str, Any]) -> str:
    if way == "call":
        return web.call("web_fetch", input)["text"]
    events = [event async for event in web.tools[0].stream({"toolUseId": "1", "name": "web_fetch", "input": input}, {})]
    return events[-1]["tool_result"]["content"][0]["text"]


async def time_round(input: dict[str, Any], calls: int) -> dict[str, Any]:
    durations_ms = []
    for _ in range(calls):
        start = time.perf_counter()
        text = await fetch(input)
        durations_ms.append((time.perf_counter() - start) * 1000)
    return {"durationsMs": durations_ms, "text": text}


with WebTools(json.loads(options)) as web:
    for line in sys.stdin:
        print(json.dumps(asyncio.run(time_round(**json.loads(line)))), flush=True)
