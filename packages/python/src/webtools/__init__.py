"""Web tools for LLM agents: read, search, map and crawl, with no framework. Needs Node.js on PATH."""

from ._errors import WebToolsError
from ._results import Chunk, CrawlItem, IndexReport, Page, ReadAsResult, SearchResponse, SiteMap, ToolResult
from ._toolkit import WebTools

__all__ = [
    "Chunk",
    "CrawlItem",
    "IndexReport",
    "Page",
    "ReadAsResult",
    "SearchResponse",
    "SiteMap",
    "ToolResult",
    "WebTools",
    "WebToolsError",
]
