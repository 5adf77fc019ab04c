import asyncio
import datetime
import json
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import NETWORK, soon
from pydantic import BaseModel, field_validator
from webtools import WebTools, WebToolsError


def page(title, *links):
    anchors = "".join(f'<li><a href="{link}">{link}</a>' for link in links)
    return 200, f"<title>{title}</title><main><h1>{title}</h1><p>All about {title} and no more.</p><ul>{anchors}</ul>"


@pytest.fixture
def web(site):
    search = {"provider": "searxng", "baseUrl": site.origin}
    with WebTools(network=NETWORK, browser=False, search=search, limits={"timeoutMs": 100_000}) as tools:
        yield tools


def test_read_gives_the_whole_page_and_takes_options_in_snake_case(web, site):
    site.pages["/log"] = 200, "".join(f"<p>Night {n} was calm, and the lamp burned well.</p>" for n in range(3000))
    markdown = web.read(f"{site.origin}/log", timeout_ms=60_000)["markdown"]
    assert len(markdown) > 100_000 and markdown.rstrip().endswith("Night 2999 was calm, and the lamp burned well.")
    assert asyncio.run(web.read_async(f"{site.origin}/log", include="p:first-child"))["markdown"].count("Night") == 1


def test_failures_are_core_s_own(web, site):
    site.pages["/gone"] = 404, "Gone"
    with pytest.raises(WebToolsError, match="404") as caught:
        web.read(f"{site.origin}/gone")
    assert (caught.value.code, caught.value.status, caught.value.retryable) == ("http_status", 404, False)
    with pytest.raises(WebToolsError, match="render"):
        web.read(site.origin, render="sometimes")
    with pytest.raises(WebToolsError, match="maxPages"):
        next(web.crawl(site.origin, max_page=1))
    assert web.call("web_fetch", {"url": f"{site.origin}/gone"})["error"]["code"] == "http_status"


def test_search_and_map(web, site):
    results = [{"url": f"{site.origin}/tides", "title": "Tides", "content": "High at noon"}]
    site.pages["/search"] = 200, json.dumps({"results": results}), "application/json"
    site.pages["/"] = page("Home", "/tides", "/berths")
    for found in web.search("tides", limit=1), asyncio.run(web.search_async("tides")):
        assert found["results"] == [{"url": f"{site.origin}/tides", "title": "Tides", "snippet": "High at noon"}]
    for mapped in web.map(site.origin, query="berths"), asyncio.run(web.map_async(site.origin, query="berths")):
        assert mapped["pages"][0]["url"] == f"{site.origin}/berths"


def test_a_crawl_gives_pages_errors_and_skips(web, site):
    site.pages.update({"/": page("Home", "/tides", "/gone", "/blog"), "/tides": page("Tides"), "/gone": (404, "")})
    skips = []
    options = {"exclude": ["/blog"], "sitemaps": False, "on_skip": lambda *skip: skips.append(skip)}

    async def collect():
        return [item async for item in web.crawl_async([site.origin], **options)]

    for items in list(web.crawl(site.origin, **options)), asyncio.run(collect()):
        assert sorted(item["page"]["title"] for item in items if "page" in item) == ["Home", "Tides"]
        assert [item["error"]["status"] for item in items if "error" in item] == [404]
    assert skips == [(f"{site.origin}/blog", "excluded")] * 2


@pytest.mark.parametrize("is_async", [False, True])
def test_leaving_a_crawl_stops_it(web, site, is_async):
    site.pages["/"] = page("Home", "/silent")

    async def leave():
        async for _ in web.crawl_async(site.origin, sitemaps=False):
            await asyncio.to_thread(soon, site.waiting.is_set)
            break
        await asyncio.to_thread(soon, site.hung_up.is_set)

    if is_async:
        asyncio.run(leave())
    else:
        for _ in web.crawl(site.origin, sitemaps=False):
            soon(site.waiting.is_set)
            break
    soon(site.hung_up.is_set)


def test_a_crawl_goes_no_faster_than_its_loop_and_fails_when_the_tools_close(web, site):
    site.pages["/"] = page("Home", *(f"/berth-{letter}" for letter in "abcdefghij"))
    items = web.crawl(site.origin, sitemaps=False, concurrency=2)
    next(items)
    web.read(f"{site.origin}/other")
    assert sum(path.startswith("/berth") for path in site.paths) <= 2
    web.close()
    with pytest.raises(WebToolsError, match="closed"):
        list(items)


def test_offsets_count_as_python_does(web, site):
    site.pages["/"] = 200, '<h1>🌊🌊 Tides</h1><p>High 🌕 at noon.</p><h2 id="low">Low</h2><p>Low 🌑 at six.</p>'
    read = web.read(site.origin)
    markdown = read["markdown"]
    assert markdown[read["anchors"]["low"] :].startswith("## Low")
    chunks = web.chunk(read, max_chars=100, pack=True)
    assert chunks[-1]["url"] == f"{site.origin}/#low"
    for chunk in *chunks, *asyncio.run(web.chunk_async(markdown)):
        assert chunk["text"] == markdown[chunk["start"] : chunk["end"]]


class Crossing(BaseModel):
    quay: str
    day: datetime.date | None = None


class Timetable(BaseModel):
    first: Crossing

    @field_validator("first")
    @classmethod
    def is_open(cls, crossing):
        assert crossing.quay != "west", "The west quay is shut"
        return crossing


def test_read_as_takes_a_json_schema_or_a_pydantic_model(site):
    replies = [{"quay": "north"}, {"first": {"quay": "north", "day": "2031-05-06"}}, {"first": {"quay": "west"}}]
    with WebTools(network=NETWORK, browser=False, generate=lambda system, prompt: json.dumps(replies.pop(0))) as web:
        schema = {"type": "object", "properties": {"quay": {"type": "string"}}}
        assert web.read_as(site.origin, schema)["value"] == {"quay": "north"}
        result = asyncio.run(web.read_as_async(site.origin, Timetable))
        assert result["value"] == Timetable(first=Crossing(quay="north", day=datetime.date(2031, 5, 6)))
        assert result["ungrounded"] == ["/first/day"]
        with pytest.raises(WebToolsError, match="west quay is shut"):
            web.read_as(site.origin, Timetable)


def test_definitions_suit_each_client_and_a_call_takes_json_text(web, site):
    plain = web.tool_definitions()[0]
    named = {"name": "web_fetch", "description": plain["description"]}
    assert plain["parameters"]["required"] == ["url"]
    assert web.tool_definitions("openai")[0] == {"type": "function", "function": plain}
    assert web.tool_definitions("openai-responses")[0] == {"type": "function", "strict": False, **plain}
    assert web.tool_definitions("anthropic")[0] == {**named, "input_schema": plain["parameters"]}
    [gemini] = web.tool_definitions("gemini")
    assert gemini["function_declarations"][0] == {**named, "parameters_json_schema": plain["parameters"]}
    assert "north quay" in web.call(plain["name"], json.dumps({"url": site.origin}))["text"]


def test_it_imports_no_framework():
    program = "import sys, webtools; print(*{name.split('.')[0] for name in sys.modules} - sys.stdlib_module_names)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name in ("strands", "pydantic", "typing_extensions", "webtools")] == ["webtools"]


def test_the_index_package_is_found_in_the_project(site, tmp_path, monkeypatch):
    (tmp_path / "node_modules/@webtools").mkdir(parents=True)
    (tmp_path / "node_modules/@webtools/sqlite").symlink_to(Path(__file__).parents[2] / "sqlite")
    monkeypatch.chdir(tmp_path)
    site.pages.update({"/": page("Home", "/tides", "/down"), "/tides": page("Tides"), "/down": (403, "")})
    with WebTools(network=NETWORK, browser=False, index=tmp_path / "sites.db", search="index") as web:
        report = web.index(site.origin, sitemaps=False)
        assert (len(report["added"]), report["failed"][0]["error"]["status"]) == (2, 403)
        assert web.search("all about tides")["results"][0]["url"] == f"{site.origin}/tides"
