"""Keeps a bridge running."""

import asyncio
import threading
import weakref
from collections.abc import Mapping
from concurrent.futures import Future
from typing import Any

from ._connection import Callback, Connection, Json, OnDelivery, OnEvent
from ._errors import WebToolsError
from ._locate import Executable, find_command
from ._process import start_thread


class Bridge:
    """Starts the process on first use, and again after it has died."""

    def __init__(
        self, executable: Executable | None, setup: Json, callbacks: Mapping[str, Callback], on_event: OnEvent | None
    ) -> None:
        self._executable = executable
        self._setup = setup
        self._callbacks = callbacks
        self._on_event = on_event
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._closed = False

    def send(self, method: str, params: Json, on_delivery: OnDelivery | None = None) -> Future[Any]:
        return self._connect().request(method, params, self._on_event, on_delivery=on_delivery)

    def request(self, method: str, params: Json) -> Any:
        answer = self.send(method, params)
        try:
            return answer.result()
        finally:
            # Ctrl-C ends the wait, and should end the work too.
            answer.cancel()

    async def request_async(self, method: str, params: Json) -> Any:
        return await (await self.start(method, params))

    async def start(
        self, method: str, params: Json, on_event: OnEvent | None = None, on_delivery: OnDelivery | None = None
    ) -> asyncio.Future[Any]:
        """Sends a request, and gives the future of its answer. `on_event` is called on the running loop."""
        loop = asyncio.get_running_loop()

        def report(event: Json) -> None:
            if on_event:
                loop.call_soon_threadsafe(on_event, event)
            if self._on_event:
                self._on_event(event)

        connection = self._connection
        if not (connection and connection.alive):
            connection = await asyncio.to_thread(self._connect)
        answer = connection.request(method, params, report if on_event else self._on_event, loop, on_delivery)
        return asyncio.wrap_future(answer)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connect(self) -> Connection:
        with self._lock:
            if self._closed:
                raise WebToolsError("The web tools were closed. Create new ones.", "invalid_config")
            if not (self._connection and self._connection.alive):
                self._connection = Connection(find_command(self._executable), self._setup, self._callbacks)
                # Tools that are dropped unclosed release their process. A collection can begin while any lock is
                # held, hence the thread. At exit there is no need: the bridge sees its stdin close.
                weakref.finalize(self, start_thread, self._connection.close).atexit = False
            return self._connection
