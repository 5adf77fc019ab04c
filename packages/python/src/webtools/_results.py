"""What the methods give: plain dicts, with keys spelled as in JSON.

Each class whose name starts with an underscore holds the keys that may be absent.
"""

import sys
from typing import TYPE_CHECKING, Any, Generic, Literal, TypedDict, TypeVar

Value = TypeVar("Value")


class Link(TypedDict):
    text: str
    url: str


class _Page(TypedDict, total=False):
    author: str
    date: str
    """The date of publication, as YYYY-MM-DD."""
    language: str
    description: str
    canonicalUrl: str
    nextUrl: str
    structure: Any
    """What `chunk` needs to keep tables, posts and product cards whole. Only webtools reads it."""
    source: str
    """The text as the site sent it, when it was asked for."""


class Page(_Page):
    url: str
    """The address after redirects."""
    title: str
    markdown: str
    links: list[Link]
    anchors: dict[str, int]
    """Where each #fragment points, as an index into `markdown`."""
    contentType: str
    rendered: bool
    muchOmitted: bool
    """Whether so much was left out that `view="full"` is worth a look."""
    notes: list[str]


class _SearchResult(TypedDict, total=False):
    date: str
    unresolved: bool


class SearchResult(_SearchResult):
    title: str
    url: str
    snippet: str


class _SearchResponse(TypedDict, total=False):
    notes: list[str]


class SearchResponse(_SearchResponse):
    provider: str
    results: list[SearchResult]


class MappedPage(TypedDict):
    url: str
    title: str


class SiteMap(TypedDict):
    url: str
    pages: list[MappedPage]
    requests: int
    notes: list[str]


class _Failure(TypedDict, total=False):
    status: int


class Failure(_Failure):
    code: str
    message: str
    retryable: bool


class _CrawlItem(TypedDict, total=False):
    page: Page
    error: Failure


class CrawlItem(_CrawlItem):
    """Has either `page` or `error`."""

    url: str


class IndexReport(TypedDict):
    added: list[str]
    changed: list[str]
    removed: list[str]
    unchanged: list[str]
    failed: list[CrawlItem]
    resumed: int
    reachedLimit: bool


class _Chunk(TypedDict, total=False):
    url: str
    """Opens the page at the chunk's section."""


class Chunk(_Chunk):
    text: str
    """Exactly `markdown[start:end]`."""
    start: int
    end: int
    headings: list[str]
    standalone: str
    """The chunk as it reads alone: code inside its fence, and rows under their header."""


class Image(TypedDict):
    mediaType: str
    data: str
    """Base64."""


class _ToolResult(TypedDict, total=False):
    data: Any
    images: list[Image]
    error: Failure


class ToolResult(_ToolResult):
    """`text` is for the model. Has `data` if `ok` is true, and otherwise `error`."""

    ok: bool
    text: str


if TYPE_CHECKING or sys.version_info >= (3, 11):

    class ReadAsResult(TypedDict, Generic[Value]):
        value: Value
        ungrounded: list[str]
        """JSON Pointers to the values that are not on the page."""
        url: str
        notes: list[str]

else:
    # Python 3.10 cannot make a generic TypedDict.
    ReadAsResult = dict[str, Value]

Api = Literal["openai", "openai-responses", "anthropic", "gemini"]
