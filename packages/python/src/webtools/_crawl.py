"""A crawl as an iterator. The bridge sends each item as a request, and goes on when it has been answered."""

import asyncio
import queue
from collections.abc import AsyncGenerator, Callable, Generator

from ._bridge import Bridge
from ._connection import Delivery, Json
from ._offsets import page_from_core
from ._results import CrawlItem

OnSkip = Callable[[str, str], object]


def crawl(bridge: Bridge, params: Json, on_skip: OnSkip | None) -> Generator[CrawlItem, None, None]:
    inbox: queue.SimpleQueue[Delivery | None] = queue.SimpleQueue()
    answer = bridge.send("crawl", {**params, "skips": on_skip is not None}, inbox.put)
    answer.add_done_callback(lambda _: inbox.put(None))
    try:
        while delivery := inbox.get():
            yield from _items_in(delivery, on_skip)
            delivery.acknowledge()
        answer.result()
    finally:
        answer.cancel()


async def crawl_async(bridge: Bridge, params: Json, on_skip: OnSkip | None) -> AsyncGenerator[CrawlItem, None]:
    loop = asyncio.get_running_loop()
    inbox: asyncio.Queue[Delivery | None] = asyncio.Queue()
    answer = await bridge.start(
        "crawl",
        {**params, "skips": on_skip is not None},
        on_delivery=lambda delivery: loop.call_soon_threadsafe(inbox.put_nowait, delivery),
    )
    answer.add_done_callback(lambda _: inbox.put_nowait(None))
    try:
        while delivery := await inbox.get():
            for item in _items_in(delivery, on_skip):
                yield item
            delivery.acknowledge()
        answer.result()
    finally:
        answer.cancel()


def _items_in(delivery: Delivery, on_skip: OnSkip | None) -> list[CrawlItem]:
    """Skips come by the same queue, so that `on_skip` runs where the loop does."""
    if delivery.method == "skip":
        if on_skip:
            on_skip(delivery.params["url"], delivery.params["reason"])
        return []
    item: CrawlItem = delivery.params["item"]
    if "page" in item:
        page_from_core(item["page"])
    return [item]
