"""The toolkit that applications hold."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast, overload

from ._bridge import Bridge
from ._connection import Callback, Json, OnEvent
from ._crawl import OnSkip, crawl, crawl_async
from ._definitions import definitions_for
from ._errors import WebToolsError
from ._locate import Executable
from ._offsets import chunks_from_core, page_for_core, page_from_core
from ._options import (
    ChunkOptions,
    CrawlOptions,
    MapOptions,
    ReadAsOptions,
    ReadOptions,
    SearchOptions,
    ToolOptions,
    in_camel_case,
)
from ._results import Api, Chunk, CrawlItem, IndexReport, Page, ReadAsResult, SearchResponse, SiteMap, ToolResult
from ._schemas import json_schema_of, with_instance

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

T = TypeVar("T")
MaybeAwaitable: TypeAlias = T | Awaitable[T]


class WebTools:
    """Reads, searches and crawls the web. Safe to share between threads and event loops.

    Each method has a twin that ends in `_async`, whose work is cancelled with its task. All but `call` raise
    `WebToolsError` on failure.

    Args:
        options: The options of `createWebTools`, spelled as in JSON. They may be given as keywords too.
        ask: Takes a question and its choices, and returns the person's answer. Adds the `ask_user` tool.
        approve: Takes a message, and returns whether a browser may be launched.
        generate: Takes a system prompt and a prompt, and returns a model's text. Used for summaries and `read_as`.
        embed: Takes texts and their kind, `query` or `passage`, and returns a vector for each. Used for ranking.
        embed_batch_size: The most texts that `embed` takes at once.
        on_event: Receives progress and timings. It runs on the thread that reads the bridge, so it must not block.
        scope: The conversation of every call that names none.
        executable: Another bridge than this package's own, as a path or a whole command line.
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

    def read(self, url: str, **options: Unpack[ReadOptions]) -> Page:
        """Reads a whole page or document as Markdown."""
        return page_from_core(self._bridge.request("read", self._params(options, url=url)))

    async def read_async(self, url: str, **options: Unpack[ReadOptions]) -> Page:
        return page_from_core(await self._bridge.request_async("read", self._params(options, url=url)))

    def search(self, query: str, **options: Unpack[SearchOptions]) -> SearchResponse:
        """Searches the web."""
        return cast(SearchResponse, self._bridge.request("search", self._params(options, query=query)))

    async def search_async(self, query: str, **options: Unpack[SearchOptions]) -> SearchResponse:
        return cast(SearchResponse, await self._bridge.request_async("search", self._params(options, query=query)))

    def map(self, url: str, **options: Unpack[MapOptions]) -> SiteMap:
        """Lists a site's pages, the best first if there is a `query`."""
        return cast(SiteMap, self._bridge.request("map", self._params(options, url=url)))

    async def map_async(self, url: str, **options: Unpack[MapOptions]) -> SiteMap:
        return cast(SiteMap, await self._bridge.request_async("map", self._params(options, url=url)))

    def crawl(
        self, urls: str | Iterable[str], *, on_skip: OnSkip | None = None, **options: Unpack[CrawlOptions]
    ) -> Generator[CrawlItem, None, None]:
        """Yields a site's pages, no faster than the loop takes them. Leaving the loop stops the crawl.

        A page that fails is an item with an `error`. `on_skip` gets each link that is not followed, and the reason.
        """
        return crawl(self._bridge, self._params(options, urls=_listed(urls)), on_skip)

    def crawl_async(
        self, urls: str | Iterable[str], *, on_skip: OnSkip | None = None, **options: Unpack[CrawlOptions]
    ) -> AsyncGenerator[CrawlItem, None]:
        return crawl_async(self._bridge, self._params(options, urls=_listed(urls)), on_skip)

    def index(self, urls: str | Iterable[str], **options: Unpack[CrawlOptions]) -> IndexReport:
        """Adds a site to the file that the `index` option names, or refreshes it there."""
        return cast(IndexReport, self._bridge.request("index", self._params(options, urls=_listed(urls))))

    async def index_async(self, urls: str | Iterable[str], **options: Unpack[CrawlOptions]) -> IndexReport:
        return cast(IndexReport, await self._bridge.request_async("index", self._params(options, urls=_listed(urls))))

    def chunk(self, source: str | Page, **options: Unpack[ChunkOptions]) -> list[Chunk]:
        """Splits Markdown or a page at headings and sentences. `pack=True` fills chunks as a vector store wants."""
        chunks = self._bridge.request("chunk", _chunk_params(source, options))
        return chunks_from_core(chunks, _markdown_of(source))

    async def chunk_async(self, source: str | Page, **options: Unpack[ChunkOptions]) -> list[Chunk]:
        chunks = await self._bridge.request_async("chunk", _chunk_params(source, options))
        return chunks_from_core(chunks, _markdown_of(source))

    @overload
    def read_as(self, url: str, schema: type[T], **options: Unpack[ReadAsOptions]) -> ReadAsResult[T]: ...
    @overload
    def read_as(self, url: str, schema: Mapping[str, Any], **options: Unpack[ReadAsOptions]) -> ReadAsResult[Any]: ...
    def read_as(self, url: str, schema: Any, **options: Unpack[ReadAsOptions]) -> ReadAsResult[Any]:
        """Has `generate` fill in a JSON Schema or a Pydantic model from a page, and lists the values that it lacks."""
        params = self._params(options, url=url, schema=json_schema_of(schema))
        return with_instance(self._bridge.request("readAs", params), schema)

    @overload
    async def read_as_async(self, url: str, schema: type[T], **options: Unpack[ReadAsOptions]) -> ReadAsResult[T]: ...
    @overload
    async def read_as_async(
        self, url: str, schema: Mapping[str, Any], **options: Unpack[ReadAsOptions]
    ) -> ReadAsResult[Any]: ...
    async def read_as_async(self, url: str, schema: Any, **options: Unpack[ReadAsOptions]) -> ReadAsResult[Any]:
        params = self._params(options, url=url, schema=json_schema_of(schema))
        return with_instance(await self._bridge.request_async("readAs", params), schema)

    def tool_definitions(self, api: Api | None = None) -> list[Json]:
        """The `tools` argument of that API's client. With no API, each has `name`, `description` and `parameters`."""
        return definitions_for(api, self._bridge.request("list", {})["tools"])

    def call(self, name: str, input: Mapping[str, Any] | str, **options: Unpack[ToolOptions]) -> ToolResult:
        """Runs a model's call of a tool, whose input may still be JSON text. A failure is a result."""
        return cast(ToolResult, self._bridge.request("call", self._params(options, name=name, input=input)))

    async def call_async(self, name: str, input: Mapping[str, Any] | str, **options: Unpack[ToolOptions]) -> ToolResult:
        return cast(ToolResult, await self._bridge.request_async("call", self._params(options, name=name, input=input)))

    def close(self) -> None:
        """Ends the bridge and its browser. May be called more than once."""
        self._bridge.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        # Starting takes a moment, which `tool_definitions` would otherwise take from the loop.
        await self._bridge.request_async("ping", {})
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.close)

    def _settings(self) -> Json:
        return {"strandsBrowser": False}

    def _params(self, options: Mapping[str, object], **arguments: object) -> Json:
        spelled = in_camel_case(options)
        return {**arguments, "scope": spelled.pop("scope", None) or self._scope, "options": spelled}


def _listed(urls: str | Iterable[str]) -> list[str]:
    return [str(url) for url in urls] if isinstance(urls, Iterable) and not isinstance(urls, str) else [str(urls)]


def _markdown_of(source: str | Page) -> str:
    markdown = source.get("markdown") if isinstance(source, Mapping) else source
    if isinstance(markdown, str):
        return markdown
    raise WebToolsError('chunk takes Markdown as a string, or a page, such as item["page"].', "invalid_input")


def _chunk_params(source: str | Page, options: Mapping[str, object]) -> Json:
    _markdown_of(source)
    return {"source": source if isinstance(source, str) else page_for_core(source), "options": in_camel_case(options)}
