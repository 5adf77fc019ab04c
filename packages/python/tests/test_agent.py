import asyncio
import json
import threading
import warnings

import pytest
from conftest import NETWORK
from strands import Agent
from strands.models import Model
from strands.tools import PythonAgentTool
from webtools_strands import LocalChromiumBrowser, WebTools, WebToolsError


class Scripted(Model):
    """Makes the given calls, one a turn."""

    def __init__(self, *calls):
        self.calls = list(calls)

    async def stream(self, *_, **__):
        yield {"messageStart": {"role": "assistant"}}
        if not self.calls:
            yield {"messageStop": {"stopReason": "end_turn"}}
            return
        name, arguments = self.calls.pop(0)
        yield {"contentBlockStart": {"start": {"toolUse": {"name": name, "toolUseId": f"use-{len(self.calls)}"}}}}
        yield {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(arguments)}}}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "tool_use"}}

    get_config = update_config = structured_output = lambda *_, **__: {}


def results_of(agent):
    return [block["toolResult"] for message in agent.messages for block in message["content"] if "toolResult" in block]


def test_an_agent_gets_progress_and_images_and_its_injected_state_stays_behind(site):
    model = Scripted(
        ("web_fetch", {"url": site.origin}),
        ("browser", {"action": "open", "url": site.origin}),
        ("browser", {"action": "screenshot"}),
        ("web_fetch", {}),
    )
    with WebTools(network=NETWORK, tools=["web_fetch", "browser"], browser={"screenshots": True}) as web:
        assert all(isinstance(tool, PythonAgentTool) for tool in web.tools)
        agent = Agent(model=model, tools=web.tools, callback_handler=None)

        async def run():
            return [event async for event in agent.stream_async("Go.", invocation_state={"lock": threading.Lock()})]

        events = asyncio.run(run())
    progress = [event["tool_stream_event"]["data"] for event in events if "tool_stream_event" in event]
    assert progress[0] == f"Fetching {site.origin}/"
    results = results_of(agent)
    assert [result["status"] for result in results] == ["success", "success", "success", "error"]
    assert set(results[0]) == {"toolUseId", "status", "content"}
    image = results[2]["content"][1]["image"]
    assert image["source"]["bytes"].startswith({"png": b"\x89PNG", "jpeg": b"\xff\xd8"}[image["format"]])


def test_code_written_for_the_original_browser_works(site, tmp_path):
    with LocalChromiumBrowser(
        launch_options={"headless": True},
        context_options={"viewport": {"width": 700, "height": 500}, "user_agent": "Keeper/1"},
        screenshots_dir=tmp_path,
        network=NETWORK,
    ) as browser:
        agent = Agent(model=Scripted(), tools=[browser.browser], callback_handler=None)

        def act(kind, **fields):
            action = {"type": kind, "session_name": "example-session", **fields}
            return agent.tool.browser(browser_input={"action": action})["content"]

        session = {"sessionName": "example-session", "description": "Demo"}
        assert act("init_session", description="Demo") == [{"json": session}]
        navigated, targets = act("navigate", url=site.origin)
        assert navigated == {"text": f"Navigated to {site.origin}"}
        assert 'button "Ring" [ref=' in targets["text"]
        assert act("click", selector="button")[0] == {"text": "Clicked element: button"}
        facts = act("evaluate", script="[document.title, innerWidth, navigator.userAgent, true, null]")
        assert facts[0] == {"text": f"Evaluation result: {['Rung', 700, 'Keeper/1', True, None]}"}
        assert act("screenshot", path="a.png") == [{"text": f"Screenshot saved as {tmp_path / 'a.png'}"}]
        assert act("close") == [{"text": "Browser closed"}]


def test_the_original_way_of_wrapping_the_browser_works(site):
    browser = LocalChromiumBrowser(launch_options={"headless": True}, network=NETWORK)

    def wrapper(tool_use, **_):
        return {"toolUseId": tool_use["toolUseId"], **browser.browser(**tool_use["input"])}

    session = {"session_name": "example-session"}
    model = Scripted(
        ("browser", {"browser_input": {"action": {"type": "init_session", "description": "Demo", **session}}}),
        ("browser", {"action": {"type": "navigate", "url": site.origin, **session}, "wait_time": 2}),
    )
    agent = Agent(
        model=model, tools=[PythonAgentTool("browser", browser.browser.tool_spec, wrapper)], callback_handler=None
    )

    async def click_within_a_loop():
        return browser.browser({"action": {"type": "click", "selector": "button", **session}})

    with browser:
        agent("Go.")
        assert [result["content"][0] for result in results_of(agent)] == [
            {"json": {"sessionName": "example-session", "description": "Demo"}},
            {"text": f"Navigated to {site.origin}"},
        ]
        assert asyncio.run(click_within_a_loop())["content"][0] == {"text": "Clicked element: button"}
        assert browser.browser(action={"type": "refresh", "session_name": "another-session"}) == {
            "status": "error",
            "content": [{"text": "Session 'another-session' not found"}],
        }


def test_a_playwright_option_that_would_be_lost_is_refused():
    with pytest.raises(WebToolsError, match='context_options has "storage_state"'):
        LocalChromiumBrowser(context_options={"storage_state": "state.json"})


def test_the_schema_takes_every_action_and_field_of_the_original():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from strands_tools.browser import LocalChromiumBrowser as Original

        original = Original().browser.tool_spec
    with LocalChromiumBrowser() as browser:
        spec = browser.browser.tool_spec
    theirs, ours = original["inputSchema"]["json"], spec["inputSchema"]["json"]
    assert (spec["name"], ours["required"]) == (original["name"], theirs["required"])

    fields = ours["properties"]["browser_input"]["properties"]["action"]["properties"]
    actions = [schema["properties"] for name, schema in theirs["$defs"].items() if name.endswith("Action")]
    assert len(actions) == 22
    assert sorted(fields["type"]["enum"]) == sorted(action["type"]["const"] for action in actions)
    for action in actions:
        for name, field in action.items():
            assert fields[name]["type"] == field.get("anyOf", [field])[0]["type"], name
    assert len(json.dumps(spec)) < len(json.dumps(original)) / 5
