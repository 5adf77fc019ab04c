"""JSON-RPC with one bridge process."""

import asyncio
import contextlib
import inspect
import itertools
import json
import logging
import os
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field
from typing import Any

from ._errors import WebToolsError
from ._locate import REQUIREMENTS
from ._process import Process, start_thread

PROTOCOL_VERSION = 1
INVALID_PARAMS = -32602
HANDSHAKE_TIMEOUT_SECONDS = 60
# A bridge has stalled when it answers no ping for this long, or for a call's deadline and the grace if that is shorter.
STALL_SECONDS = 30
STALL_GRACE_SECONDS = 5

Json = dict[str, Any]
OnEvent = Callable[[Json], object]

logger = logging.getLogger("webtools")


@dataclass(frozen=True)
class Callback:
    """A function of the application's that the bridge may call."""

    run: Callable[[Json], Any]
    """Takes the request's parameters. May return an awaitable."""
    result_field: str
    settings: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Delivery:
    """An `item` or a `skip` that a running crawl has sent."""

    method: str
    params: Json
    acknowledge: Callable[[], object]
    """Lets the crawl go on."""


OnDelivery = Callable[[Delivery], object]


@dataclass(frozen=True)
class _Request:
    answer: Future[Any]
    on_event: OnEvent | None
    loop: asyncio.AbstractEventLoop | None
    on_delivery: OnDelivery | None


class Connection:
    """Safe to use from any thread. Once `alive` is false it stays so."""

    def __init__(self, command: list[str], setup: Json, callbacks: Mapping[str, Callback]) -> None:
        self._callbacks = callbacks
        self._ids = itertools.count(1)
        # Reentrant, since a collection can end a crawl that was dropped while the lock is held.
        self._lock = threading.RLock()
        self._requests: dict[int, _Request] = {}
        self._running_callbacks: dict[int, Future[Any]] = {}
        self._failure: tuple[str, str] | None = None
        self._failed = threading.Event()
        self._silent_seconds = 0
        self._advice = REQUIREMENTS
        self._max_line_bytes = float("inf")
        self._process = Process(command)
        start_thread(self._read)
        try:
            self._shake_hands(setup)
        except BaseException:
            self.close()
            raise
        self._advice = "The next call starts a new one, without the old browser tabs."
        start_thread(lambda: self._watch(_stall_seconds(setup["options"])))

    @property
    def alive(self) -> bool:
        return self._failure is None and not self._process.inherited

    def request(
        self,
        method: str,
        params: Json,
        on_event: OnEvent | None = None,
        loop: asyncio.AbstractEventLoop | None = None,
        on_delivery: OnDelivery | None = None,
    ) -> Future[Any]:
        """Cancelling the future cancels the request. Its asynchronous callbacks run on `loop`."""
        answer: Future[Any] = Future()
        with self._lock:
            request_id = next(self._ids)
        line = self._encode({"id": request_id, "method": method, "params": {**params, "events": bool(on_event)}})
        with self._lock:
            if self._failure:
                raise WebToolsError(*self._failure)
            self._requests[request_id] = _Request(answer, on_event, loop, on_delivery)
        self._process.write(line)
        answer.add_done_callback(lambda _: self._forget(request_id, answer))
        return answer

    def close(self) -> None:
        """Fails waiting calls, and returns when the bridge and its browser have gone."""
        if self._process.inherited:
            return
        for request_id in self._fail_all("The web tools were closed."):
            self._send_cancel(request_id)
        self._process.stop()

    def _shake_hands(self, setup: Json) -> None:
        offered = {name: callback.settings for name, callback in self._callbacks.items()}
        answer = self.request("initialize", {"protocol": PROTOCOL_VERSION, "callbacks": offered, **setup})
        timer = threading.Timer(HANDSHAKE_TIMEOUT_SECONDS, self._fail_all, ["The webtools bridge did not answer."])
        timer.start()
        try:
            bridge = answer.result()
        finally:
            timer.cancel()
        if bridge["protocol"] != PROTOCOL_VERSION:
            raise WebToolsError(
                f"The bridge speaks protocol {bridge['protocol']} and this client {PROTOCOL_VERSION}. "
                "Leave out `executable` and WEBTOOLS_STRANDS_BIN, or name a bridge of the same release.",
                "invalid_config",
            )
        self._max_line_bytes = bridge["maxLineBytes"]

    def _encode(self, message: Json) -> bytes:
        try:
            line = json.dumps({"jsonrpc": "2.0", **message}, allow_nan=False, default=_to_json).encode()
        except (TypeError, ValueError) as error:
            raise WebToolsError(f"Only JSON values can be sent to the bridge: {error}", "invalid_input") from error
        # The bridge could not say whose line it had dropped, so the caller would wait for good.
        if len(line) > self._max_line_bytes:
            raise WebToolsError(f"The message is over {self._max_line_bytes} bytes. Send less.", "too_large")
        return line + b"\n"

    def _send_cancel(self, request_id: int) -> None:
        self._process.write(self._encode({"method": "cancel", "params": {"id": request_id}}))

    def _forget(self, request_id: int, answer: Future[Any]) -> None:
        with self._lock:
            self._requests.pop(request_id, None)
        if answer.cancelled():
            self._send_cancel(request_id)

    def _watch(self, stall_seconds: int) -> None:
        """A call has no deadline while a person is asked, so it is pings that show whether the bridge still works."""
        # Counting ticks, and not reading the clock, keeps a machine that slept from passing for a stall.
        while not self._failed.wait(1):
            self._silent_seconds = self._silent_seconds + 1 if self._requests else 0
            if self._silent_seconds > stall_seconds:
                message = f"The webtools bridge did not answer for {stall_seconds} s and was ended. {self._advice}"
                self._fail_all(message, "timeout")
                self._process.kill()
            elif self._silent_seconds == 2:
                self._process.write(self._encode({"id": 0, "method": "ping"}))

    def _fail_all(self, message: str, code: str = "internal") -> list[int]:
        with self._lock:
            self._failure = self._failure or (message, code)
            requests = self._requests.copy()
        self._failed.set()
        for request in requests.values():
            with contextlib.suppress(InvalidStateError):
                request.answer.set_exception(WebToolsError(*self._failure))
        for running in self._running_callbacks.copy().values():
            running.cancel()
        return list(requests)

    def _read(self) -> None:
        for line in self._process.lines():
            self._silent_seconds = 0
            try:
                self._receive(json.loads(line))
            except Exception:
                # A wrapper script's banner or a faulty event handler must not stop the calls that are waiting.
                logger.debug("Could not handle a line from the bridge", exc_info=True)
        self._fail_all(f"The webtools bridge {self._process.stop()}{self._advice}")

    def _receive(self, message: Json) -> None:
        params = message.get("params", {})
        if "method" not in message:
            self._settle(message)
        elif message["method"] in ("item", "skip"):
            self._deliver(message)
        elif "id" in message:
            start_thread(lambda: self._answer(message["id"], message["method"], params))
        elif message["method"] == "cancel" and (running := self._running_callbacks.get(params["id"])):
            running.cancel()
        elif message["method"] == "event" and (request := self._requests.get(params["request"])) and request.on_event:
            request.on_event(params["event"])

    def _deliver(self, message: Json) -> None:
        def acknowledge() -> None:
            if "id" in message:
                self._process.write(self._encode({"id": message["id"], "result": {}}))

        if (request := self._requests.get(message["params"]["request"])) and request.on_delivery:
            request.on_delivery(Delivery(message["method"], message["params"], acknowledge))

    def _settle(self, response: Json) -> None:
        if request := self._requests.get(response["id"]):
            with contextlib.suppress(InvalidStateError):
                if error := response.get("error"):
                    request.answer.set_exception(_error_from(error))
                else:
                    request.answer.set_result(response["result"])

    def _answer(self, callback_id: int, method: str, params: Json) -> None:
        try:
            callback = self._callbacks[method]
            value = callback.run(params)
            if inspect.isawaitable(value):
                value = self._await(callback_id, value, self._requests.get(params.get("request", 0)))
            line = self._encode({"id": callback_id, "result": {callback.result_field: value}})
        except BaseException as error:
            line = self._encode({"id": callback_id, "error": {"code": -32603, "message": str(error) or repr(error)}})
        self._process.write(line)

    def _await(self, callback_id: int, value: Awaitable[Any], caller: _Request | None) -> Any:
        async def wait() -> Any:
            return await value

        if not (caller and caller.loop):
            return asyncio.run(wait())
        # The caller's loop owns whatever the callback waits for, such as a queue or a web socket.
        self._running_callbacks[callback_id] = asyncio.run_coroutine_threadsafe(wait(), caller.loop)
        try:
            return self._running_callbacks[callback_id].result()
        finally:
            del self._running_callbacks[callback_id]


def _error_from(error: Json) -> WebToolsError:
    data = error.get("data", {})
    code = data.get("code", "invalid_input" if error.get("code") == INVALID_PARAMS else "internal")
    return WebToolsError(error["message"], code, data.get("retryable", False), data.get("status"))


def _stall_seconds(options: Json) -> int:
    timeout_ms = (options.get("limits") or {}).get("timeoutMs") or 1000 * STALL_SECONDS
    return min(STALL_SECONDS, int(timeout_ms / 1000) + STALL_GRACE_SECONDS)


def _to_json(value: object) -> object:
    """Paths, and the arrays, models and URLs of NumPy and Pydantic, are sent as people expect."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "unicode_string"):
        return str(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    raise TypeError(f"{type(value).__name__} is not one")
