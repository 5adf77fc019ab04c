"""Core counts UTF-16 units, and Python characters. An emoji is two of the one and one of the other."""

import re
from bisect import bisect_left
from collections.abc import Callable

from ._results import Chunk, Page

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def _indexer(text: str) -> Callable[[int], int]:
    """Turns one of core's offsets into an index."""
    offsets = [match.start() + earlier for earlier, match in enumerate(_TWO_UNITS.finditer(text))]
    return lambda offset: offset - bisect_left(offsets, offset)


def page_from_core(page: Page) -> Page:
    index = _indexer(page["markdown"])
    page["anchors"] = {name: index(offset) for name, offset in page["anchors"].items()}
    return page


def page_for_core(page: Page) -> Page:
    indexes = [match.start() for match in _TWO_UNITS.finditer(page["markdown"])]
    anchors = {name: index + bisect_left(indexes, index) for name, index in page.get("anchors", {}).items()}
    return {**page, "anchors": anchors}


def chunks_from_core(chunks: list[Chunk], markdown: str) -> list[Chunk]:
    index = _indexer(markdown)
    for chunk in chunks:
        chunk["start"], chunk["end"] = index(chunk["start"]), index(chunk["end"])
    return chunks
