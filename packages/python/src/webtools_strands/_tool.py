"""A bridge's tool as Strands sees it."""

import asyncio
import base64
import threading
import uuid
import weakref
from collections.abc import AsyncGenerator
from typing import Any, cast

from strands.tools import PythonAgentTool
from strands.types.tools import ToolResult, ToolSpec, ToolUse
from webtools import WebToolsError
from webtools._bridge import Bridge
from webtools._connection import Json, OnEvent

# Strands signals cancellation with a threading.Event, which asyncio can only poll.
CANCEL_POLL_SECONDS = 0.05

_agent_scopes: weakref.WeakKeyDictionary[object, str] = weakref.WeakKeyDictionary()


class BridgeTool(PythonAgentTool):
    def __init__(self, bridge: Bridge, listing: Json, scope: str | None) -> None:
        spec: ToolSpec = {
            "name": listing["name"],
            "description": listing["description"],
            "inputSchema": {"json": listing["inputSchema"]},
        }
        super().__init__(listing["name"], spec, cast(Any, self._run))
        self._bridge = bridge
        self._scope = scope

    @property
    def supports_hot_reload(self) -> bool:
        """There is no Python file to reload. Strands also lets reloadable tools replace each other silently."""
        return False

    async def stream(
        self, tool_use: ToolUse, invocation_state: dict[str, Any], **kwargs: Any
    ) -> AsyncGenerator[Any, None]:
        """Yields progress lines, then the result."""
        progress: asyncio.Queue[str | None] = asyncio.Queue()

        def on_event(event: Json) -> None:
            if event["type"] == "progress":
                progress.put_nowait(event["message"])

        async def finish(stream: AsyncGenerator[Any, None]) -> list[Any]:
            return [event async for event in stream]

        # Of all that Strands injects only the agent is read, and nothing is sent.
        state = {"agent": invocation_state.get("agent"), "on_event": on_event}
        call = asyncio.ensure_future(finish(super().stream(tool_use, state)))
        call.add_done_callback(lambda _: progress.put_nowait(None))
        try:
            while (message := await progress.get()) is not None:
                yield message
            for event in call.result():
                yield event
        finally:
            call.cancel()

    async def _run(
        self, tool_use: ToolUse, /, agent: object = None, on_event: OnEvent | None = None, **_injected: object
    ) -> ToolResult:
        try:
            answer = await self._bridge.start("toolUse", self._params(tool_use, agent), on_event)
            if not await _is_answered(answer, getattr(agent, "cancel_signal", None)):
                return _failure(tool_use, "Cancelled.")
            return _to_tool_result(answer.result())
        except WebToolsError as error:
            return _failure(tool_use, f"Error ({error.code}): {error}")

    def _run_blocking(self, tool_use: ToolUse) -> ToolResult:
        try:
            return _to_tool_result(self._bridge.request("toolUse", self._params(tool_use, None)))
        except WebToolsError as error:
            return _failure(tool_use, f"Error ({error.code}): {error}")

    def _params(self, tool_use: ToolUse, agent: object) -> Json:
        return {
            "toolUseId": tool_use["toolUseId"],
            "name": self.tool_name,
            "input": tool_use.get("input"),
            "scope": self._scope or _scope_of(agent),
            # Strands would keep the field in the history, and some model providers refuse unknown ones.
            "output": False,
        }


async def _is_answered(answer: asyncio.Future[Any], cancel_signal: threading.Event | None) -> bool:
    """Waits for the answer. If the signal or the task's own cancellation comes first, the request is cancelled."""
    try:
        while not answer.done() and not (cancel_signal and cancel_signal.is_set()):
            await asyncio.wait([answer], timeout=CANCEL_POLL_SECONDS)
        return answer.done()
    finally:
        answer.cancel()


def _scope_of(agent: object) -> str | None:
    """The agent's session. Where it has none, the agent itself stands for the conversation."""
    if agent is None:
        return None
    return getattr(agent, "session_id", None) or _agent_scopes.setdefault(agent, uuid.uuid4().hex)


def _failure(tool_use: ToolUse, text: str) -> ToolResult:
    return {"toolUseId": tool_use["toolUseId"], "status": "error", "content": [{"text": text}]}


def _to_tool_result(result: Json) -> ToolResult:
    for block in result["content"]:
        if "image" in block:
            source = block["image"]["source"]
            source["bytes"] = base64.b64decode(source["bytes"])
    return {"toolUseId": result["toolUseId"], "status": result["status"], "content": result["content"]}
