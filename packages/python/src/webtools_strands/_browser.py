"""The replacement for the browser tool of strands-agents-tools."""

import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlsplit

from webtools import WebToolsError
from webtools._connection import Json

from ._tool import BridgeTool
from ._toolkit import WebTools

# Playwright's spellings, with the section and name of the option that each becomes.
_LAUNCH_OPTIONS = {
    "headless": ("browser", "headless"),
    "args": ("browser", "args"),
    "executable_path": ("browser", "executablePath"),
    "chromium_sandbox": ("browser", "sandbox"),
    "user_data_dir": ("browser", "userDataDir"),
    "downloads_path": ("browser", "downloadDir"),
    "proxy": ("network", "proxy"),
}
_CONTEXT_OPTIONS = {
    "viewport": ("browser", "viewport"),
    "user_agent": ("network", "userAgent"),
    "proxy": ("network", "proxy"),
}


class BrowserTool(BridgeTool):
    """A tool that can also be called as a function, as the original can."""

    def __call__(self, browser_input: object = None, **fields: object) -> Json:
        """Takes `browser_input={"action": …}` or the bare `action=…`, and returns `status` and `content`."""
        arguments = fields if browser_input is None else {"browser_input": browser_input, **fields}
        result = self._run_blocking({"toolUseId": "direct", "name": self.tool_name, "input": arguments})
        return {"status": result["status"], "content": result["content"]}


class LocalChromiumBrowser(WebTools):
    """Takes the place of `strands_tools.browser.LocalChromiumBrowser`: `Agent(tools=[LocalChromiumBrowser().browser])`.

    Args:
        launch_options: `headless`, `args`, `executable_path`, `chromium_sandbox`, `downloads_path`, `proxy`,
            `persistent_context` and `user_data_dir`.
        context_options: `viewport`, `user_agent` and `proxy`.
        screenshots_dir: The only folder that screenshots are saved in.
        **keywords: Those of `WebTools`. Cookie and CDP actions need `browser={"cookies": True, "cdp": True}`.
    """

    def __init__(
        self,
        launch_options: Mapping[str, Any] | None = None,
        context_options: Mapping[str, Any] | None = None,
        *,
        screenshots_dir: str | os.PathLike[str] | None = None,
        **keywords: Any,
    ) -> None:
        self._screenshots_dir = screenshots_dir
        keywords = {**(keywords.pop("options", None) or {}), **keywords}
        launch = dict(launch_options or {})
        if launch.pop("persistent_context", False):
            launch.setdefault("user_data_dir", os.environ.get("STRANDS_BROWSER_USER_DATA_DIR", "~/.browser_automation"))
        _translate("launch_options", launch, _LAUNCH_OPTIONS, keywords)
        _translate("context_options", context_options or {}, _CONTEXT_OPTIONS, keywords)
        super().__init__(**keywords)

    def _settings(self) -> Json:
        return {"strandsBrowser": True, "screenshotsDir": self._screenshots_dir}

    def _tool(self, listing: Json) -> BridgeTool:
        if listing["name"] != "browser":
            return super()._tool(listing)
        return BrowserTool(self._bridge, listing, self._scope)

    @property
    def browser(self) -> BrowserTool:
        """The tool with the original's 22 actions. `tools` has it beside `web_fetch` and `web_search`."""
        return next(tool for tool in self.tools if isinstance(tool, BrowserTool))


def _translate(kind: str, given: Mapping[str, Any], known: Mapping[str, tuple[str, str]], options: Json) -> None:
    for key, value in given.items():
        if key not in known:
            message = f'{kind} has "{key}", which webtools does not support. It takes: {", ".join(known)}.'
            raise WebToolsError(message, "invalid_config")
        if value is not None:
            section, name = known[key]
            options[section] = {name: _proxy_url(value) if key == "proxy" else value, **(options.get(section) or {})}


def _proxy_url(proxy: Mapping[str, str]) -> str:
    if unknown := set(proxy) - {"server", "username", "password"}:
        message = f'proxy has "{unknown.pop()}", which webtools does not support. It takes: server, username, password.'
        raise WebToolsError(message, "invalid_config")
    server = urlsplit(proxy["server"] if "://" in proxy["server"] else f"http://{proxy['server']}")
    login = ":".join(quote(proxy.get(part) or "", safe="") for part in ("username", "password"))
    return f"{server.scheme}://{login}@{server.netloc}" if proxy.get("username") else server.geturl()
