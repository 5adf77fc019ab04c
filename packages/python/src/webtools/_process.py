"""The bridge's process and its pipes."""

import contextlib
import os
import queue
import subprocess
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from typing import IO, cast

from ._errors import WebToolsError
from ._locate import REQUIREMENTS, bridge_environment

# Longer than the bridge allows itself for finishing calls and closing its browser.
EXIT_TIMEOUT_SECONDS = 10


class Process:
    """A child that exits when its stdin closes, so it cannot outlive this process however that ends."""

    def __init__(self, command: list[str]) -> None:
        try:
            # In a session of its own, Ctrl-C interrupts the agent without killing the browser's tabs.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                env=bridge_environment(),
            )
        except OSError as error:
            raise WebToolsError(f"Could not start {command[0]}: {error}. {REQUIREMENTS}", "invalid_config") from error
        self._stdin = cast(IO[bytes], self._child.stdin)
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._last_words: deque[bytes] = deque(maxlen=20)
        self._listener = start_thread(self._keep_last_words)
        start_thread(self._write_lines)
        self.inherited = False
        """True in a fork of the process that started the child."""
        _processes.add(self)

    def write(self, line: bytes) -> None:
        """Returns at once: a full pipe must not hold up the caller, which may be an event loop."""
        self._outbox.put(line)

    def lines(self) -> Iterator[bytes]:
        with cast(IO[bytes], self._child.stdout) as stdout:
            yield from stdout

    def stop(self) -> str:
        """Ends the child, and says how it ended."""
        self._outbox.put(None)
        try:
            status = self._child.wait(EXIT_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            status = self._child.wait()
        self._listener.join(1)
        ending = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        output = b"".join(self._last_words.copy()).decode(errors="replace").strip()[-2000:]
        return f"{ending} after printing:\n{output}\n" if output else f"{ending}. "

    def kill(self) -> None:
        self._child.kill()

    def disown(self) -> None:
        """Gives up a fork's copy of the child's stdin, which would keep the child alive after its owner."""
        self.inherited = True
        with contextlib.suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stdin.fileno(), inheritable=False)

    def _write_lines(self) -> None:
        # A failure is left for the reader of `lines` to report, as it knows how the child ended.
        with contextlib.suppress(OSError), self._stdin as stdin:
            while (line := self._outbox.get()) is not None:
                stdin.write(line)
                stdin.flush()

    def _keep_last_words(self) -> None:
        with cast(IO[bytes], self._child.stderr) as stderr:
            for line in stderr:
                self._last_words.append(line)


def start_thread(work: Callable[[], object]) -> threading.Thread:
    """A daemon thread, so that a program that never closes its tools still exits."""
    thread = threading.Thread(target=work, name="webtools", daemon=True)
    thread.start()
    return thread


def _disown_all() -> None:
    for process in _processes:
        process.disown()


_processes: weakref.WeakSet[Process] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
