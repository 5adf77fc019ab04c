import asyncio
import gc
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import NETWORK, is_running, soon
from webtools_strands import WebTools, WebToolsError, web_tools


def test_threads_and_tasks_share_one_bridge_and_each_get_their_own_page(site):
    with WebTools(network=NETWORK) as web:

        async def fetch_many(thread):
            calls = [web.call_async("web_fetch", {"url": f"{site.origin}/{thread}-{n}."}) for n in range(5)]
            return [result["text"] for result in await asyncio.gather(*calls)]

        with ThreadPoolExecutor(4) as pool:
            texts = list(pool.map(lambda thread: asyncio.run(fetch_many(thread)), range(4)))
    assert all(f"Page /{thread}-{n}" in texts[thread][n] for thread in range(4) for n in range(5))


def test_cancelling_a_task_closes_the_socket_and_callbacks_run_on_the_callers_loop(site):
    async def main():
        answers, withdrawn = asyncio.Queue(), asyncio.Event()

        async def ask(question, choices):
            try:
                return await answers.get()
            except asyncio.CancelledError:
                withdrawn.set()
                raise

        async with WebTools(network=NETWORK, ask=ask) as web:
            question = asyncio.create_task(web.call_async("ask_user", {"question": "Who?"}))
            abandoned = asyncio.create_task(web.call_async("ask_user", {"question": "Why?"}))
            fetch = asyncio.create_task(web.call_async("web_fetch", {"url": f"{site.origin}/silent"}))
            assert await asyncio.to_thread(site.waiting.wait, 30)
            fetch.cancel()
            assert await asyncio.to_thread(site.hung_up.wait, 30)
            abandoned.cancel()
            await asyncio.wait_for(withdrawn.wait(), 30)
            answers.put_nowait("The keeper")
            assert "The keeper" in (await question)["text"]

    asyncio.run(main())


def test_the_applications_model_embedder_and_event_handler_are_used(site):
    batches, events = [], []

    def embed(texts, kind):
        batches.append(len(texts))
        return [(1, 0) if "vessel" in text or "Crossing 47" in text else (0, 1) for text in texts]

    def on_event(event):
        events.append(event["type"])
        raise RuntimeError("A faulty handler")

    def ask(question, choices):
        raise EOFError("Nobody is there")

    callbacks = {"generate": lambda system, prompt: "Boats leave hourly.", "embed": embed, "ask": ask}
    with WebTools({"network": NETWORK}, embed_batch_size=2, on_event=on_event, **callbacks) as web:
        assert "Boats leave hourly." in web.call("web_fetch", {"url": site.origin, "view": "summary"})["text"]
        assert "Crossing 47" in web.call("web_fetch", {"url": site.origin, "query": "vessel", "max_chars": 700})["text"]
        assert "Nobody is there" in web.call("ask_user", {"question": "Hello?"})["error"]["message"]
    assert max(batches) == 2
    assert {"progress", "timing"} <= set(events)


def test_a_call_has_settings_of_its_own(site):
    with WebTools(network=NETWORK) as web:
        last = web.call("web_fetch", {"url": site.origin}, include="p:last-child")
        assert last["data"]["content"] == "Crossing 59 leaves the north quay at 59 past noon."
        assert "after 50 ms" in web.call("web_fetch", {"url": f"{site.origin}/silent"}, timeout_ms=50)["text"]


def test_a_dead_bridge_fails_waiting_calls_and_the_next_call_starts_another(site, bridge_pid):
    with WebTools(network=NETWORK) as web, ThreadPoolExecutor() as pool:
        waiting = pool.submit(web.call, "web_fetch", {"url": f"{site.origin}/silent"})
        assert site.waiting.wait(30)
        os.kill(bridge_pid(), signal.SIGKILL)
        with pytest.raises(WebToolsError, match=r"killed by signal 9.*next call starts a new one"):
            waiting.result(30)
        assert web.call("web_fetch", {"url": site.origin})["ok"]


def test_a_stalled_bridge_is_ended_and_never_blocks_the_loop(site, bridge_pid):
    async def call_while_stalled(web):
        # Far more than a pipe holds.
        call = asyncio.ensure_future(web.call_async("web_fetch", {"url": "x" * 1_000_000}))
        await asyncio.sleep(0.1)
        assert not call.done()
        await call

    with WebTools(network=NETWORK, limits={"timeoutMs": 900}) as web:
        assert web.tools
        stalled = bridge_pid()
        os.kill(stalled, signal.SIGSTOP)
        with pytest.raises(WebToolsError, match=r"did not answer for 5 s.*next call starts a new one") as failure:
            asyncio.run(call_while_stalled(web))
        assert failure.value.code == "timeout"
        soon(lambda: not is_running(stalled))
        assert web.call("web_fetch", {})["error"]["code"] == "invalid_input"


def test_a_person_who_takes_long_is_no_stall():
    def ask(question, choices):
        time.sleep(7)
        return "Sunday"

    with WebTools(ask=ask, limits={"timeoutMs": 900}) as web:
        assert web.call("ask_user", {"question": "Which day?"})["text"] == "Sunday"


def test_closing_fails_waiting_calls_and_ends_the_process(site, bridge_pid):
    web = WebTools(network=NETWORK)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(web.call, "web_fetch", {"url": f"{site.origin}/silent"})
        assert site.waiting.wait(30)
        web.close()
        assert not is_running(bridge_pid())
        with pytest.raises(WebToolsError, match="closed"):
            waiting.result(30)
    web.close()
    with pytest.raises(WebToolsError, match="closed"):
        web.call("web_fetch", {"url": site.origin})


def test_the_process_lasts_as_long_as_its_tools(bridge_pid):
    tools = web_tools()
    gc.collect()
    assert [tool.tool_name for tool in tools] == ["web_fetch", "web_search"]
    assert is_running(bridge_pid())
    del tools
    gc.collect()
    soon(lambda: not is_running(bridge_pid()))


def test_a_fork_has_a_bridge_of_its_own_and_a_program_that_never_closes_exits(site):
    program = f"""
import os
from webtools_strands import WebTools
web = WebTools(network={NETWORK})
fetch = lambda path: print(web.call("web_fetch", {{"url": "{site.origin}/" + path}})["data"]["title"][5:], flush=True)
fetch("before")
if os.fork() == 0:
    fetch("child")
    os._exit(0)
os.wait()
fetch("after")
"""
    run = subprocess.run([sys.executable, "-W", "ignore", "-c", program], capture_output=True, text=True, timeout=120)
    assert (run.stdout.split(), run.stderr, run.returncode) == (["/before", "/child", "/after"], "", 0)


def test_bad_options_and_input_are_named():
    with pytest.raises(WebToolsError, match='Did you mean "allowPrivate"') as refusal:
        web_tools(network={"allow_private": True})
    assert refusal.value.code == "invalid_config"
    with WebTools() as web:
        with pytest.raises(WebToolsError, match="object is not one"):
            web.call("web_fetch", {"url": object()})
        with pytest.raises(WebToolsError, match="Send less"):
            web.call("web_fetch", {"url": "x" * 40_000_000})
        assert web.call("web_fetch", {"view": "half \ud800"})["error"]["code"] == "invalid_input"
