"""The keywords of each method. They are core's options in snake case, and core checks them."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from ._connection import Json

Headers = Mapping[str, str] | Mapping[str, Mapping[str, str]]


class CallOptions(TypedDict, total=False):
    scope: str | None
    """The conversation or user."""
    timeout_ms: float | None


class ToolOptions(CallOptions, total=False):
    headers: Headers | None
    include: str | None
    """A CSS selector for the only parts to read."""
    exclude: str | None


class ReadOptions(ToolOptions, total=False):
    view: Literal["main", "full"]
    render: Literal["auto", "always", "never"]
    fresh: bool
    source: bool


class ReadAsOptions(ReadOptions, total=False):
    instructions: str
    max_chars: int


class SearchOptions(CallOptions, total=False):
    limit: int
    site: str
    recency: Literal["day", "week", "month", "year"]
    provider: str


class MapOptions(CallOptions, total=False):
    query: str
    alternatives: Sequence[str]
    limit: int
    headers: Headers | None
    fresh: bool


class CrawlOptions(CallOptions, total=False):
    max_pages: int
    max_depth: int
    include: str | Sequence[str]
    """Paths to follow, such as "/docs" or "/blog/*"."""
    exclude: str | Sequence[str]
    selectors: Mapping[Literal["include", "exclude"], str]
    sitemaps: bool
    concurrency: int
    delay_ms: float
    view: Literal["main", "full"]
    render: Literal["auto", "always", "never"]
    source: bool
    headers: Headers | None


class ChunkOptions(TypedDict, total=False):
    max_chars: int
    pack: bool


def in_camel_case(options: Mapping[str, object]) -> Json:
    """The options as core spells them, without those that are None."""
    return {
        re.sub("_([a-z])", lambda match: match[1].upper(), name): value
        for name, value in options.items()
        if value is not None
    }
