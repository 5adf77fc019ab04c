"""The toolkit that applications hold."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, cast

from strands.tools import PythonAgentTool

from ._bridge import Bridge
from ._connection import Callback, Json, OnEvent
from ._locate import Executable
from ._tool import BridgeTool

T = TypeVar("T")
Self = TypeVar("Self", bound="WebTools")
MaybeAwaitable: TypeAlias = T | Awaitable[T]


class WebTools:
    """Web tools for `Agent(tools=web.tools)`. Safe to share between threads, event loops and agents.

    Args:
        options: The options of `createWebTools`, spelled as in JSON. They may be given as keywords too.
        ask: Takes a question and its choices, and returns the person's answer. Adds the `ask_user` tool.
        approve: Takes a message, and returns whether a browser may be launched.
        generate: Takes a system prompt and a prompt, and returns a model's text. Used for summaries.
        embed: Takes texts and their kind, `query` or `passage`, and returns a vector for each. Used for ranking.
        embed_batch_size: The most texts that `embed` takes at once.
        on_event: Receives progress and timings. It runs on the thread that reads the bridge, so it must not block.
        scope: The conversation of every call. By default each agent's session is one.
        executable: The path of `webtools-strands`, or a whole command line as a list.
    """

    def __init__(
        self,
        options: Mapping[str, Any] | None = None,
        *,
        ask: Callable[[str, list[str]], MaybeAwaitable[str]] | None = None,
        approve: Callable[[str], MaybeAwaitable[bool]] | None = None,
        generate: Callable[[str, str], MaybeAwaitable[str]] | None = None,
        embed: Callable[[list[str], str], MaybeAwaitable[Sequence[Sequence[float]]]] | None = None,
        embed_batch_size: int | None = None,
        on_event: OnEvent | None = None,
        scope: str | None = None,
        executable: Executable | None = None,
        **more_options: Any,
    ) -> None:
        callbacks: dict[str, Callback] = {}
        if ask:
            callbacks["ask"] = Callback(lambda params: ask(params["question"], params.get("choices", [])), "answer")
        if approve:
            callbacks["approve"] = Callback(lambda params: approve(params["message"]), "approved")
        if generate:
            callbacks["generate"] = Callback(
                lambda params: generate(params.get("system", ""), params["prompt"]), "text"
            )
        if embed:
            settings = {"batchSize": embed_batch_size}
            callbacks["embed"] = Callback(lambda params: embed(params["texts"], params["kind"]), "vectors", settings)
        setup = {"options": {**(options or {}), **more_options}, "settings": self._settings()}
        self._bridge = Bridge(executable, setup, callbacks, on_event)
        self._scope = scope

    def _settings(self) -> Json:
        return {"strandsBrowser": False}

    def _tool(self, listing: Json) -> BridgeTool:
        return BridgeTool(self._bridge, listing, self._scope)

    @cached_property
    def tools(self) -> list[PythonAgentTool]:
        """The tools. Reading this starts the bridge, and raises `WebToolsError` if it or the options are amiss."""
        return [self._tool(listing) for listing in self._bridge.request("list", {})["tools"]]

    def call(self, name: str, input: Mapping[str, Any], *, scope: str | None = None, **settings: Any) -> Json:
        """Calls a tool without an agent. Returns `ok` and `text`, with `data` or `error`.

        `settings` are this call's own `headers`, `include`, `exclude` and `timeout_ms`.
        """
        return cast(Json, self._bridge.request("call", _call_params(name, input, scope or self._scope, **settings)))

    async def call_async(
        self, name: str, input: Mapping[str, Any], *, scope: str | None = None, **settings: Any
    ) -> Json:
        """Like `call`. Cancelling the task cancels the work."""
        answer = await self._bridge.start("call", _call_params(name, input, scope or self._scope, **settings))
        return cast(Json, await answer)

    def close(self) -> None:
        """Ends the bridge and its browser. May be called more than once."""
        self._bridge.close()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self: Self) -> Self:
        # Starting takes a moment, which reading `tools` would otherwise take from the loop.
        await asyncio.to_thread(lambda: self.tools)
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.close)


def _call_params(
    name: str,
    input: Mapping[str, Any],
    scope: str | None,
    *,
    headers: Mapping[str, Any] | None = None,
    include: str | None = None,
    exclude: str | None = None,
    timeout_ms: float | None = None,
) -> Json:
    settings = {"headers": headers, "include": include, "exclude": exclude, "timeoutMs": timeout_ms}
    return {"name": name, "input": input, "scope": scope, **settings}


def web_tools(options: Mapping[str, Any] | None = None, **keywords: Any) -> list[PythonAgentTool]:
    """The tools of a new `WebTools`, which lasts as long as they do: `Agent(tools=web_tools())`."""
    return WebTools(options, **keywords).tools
