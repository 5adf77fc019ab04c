"""Times web_fetch through the Python client, by the method that a Strands agent calls. See run.ts."""

import asyncio
import json
import sys
import time
from typing import Any

from strands.tools import PythonAgentTool
from webtools_strands import WebTools


async def time_round(tool: PythonAgentTool, input: dict[str, Any], calls: int) -> dict[str, Any]:
    durations_ms = []
    for _ in range(calls):
        start = time.perf_counter()
        events = [event async for event in tool.stream({"toolUseId": "1", "name": "web_fetch", "input": input}, {})]
        durations_ms.append((time.perf_counter() - start) * 1000)
    return {"durationsMs": durations_ms, "text": events[-1]["tool_result"]["content"][0]["text"]}


with WebTools(json.loads(sys.argv[2]), executable=sys.argv[1]) as web:
    for line in sys.stdin:
        print(json.dumps(asyncio.run(time_round(web.tools[0], **json.loads(line)))), flush=True)
