"""The toolkit, with tools that a Strands agent takes."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import webtools
from strands.tools import PythonAgentTool
from webtools._connection import Json

from ._tool import BridgeTool


class WebTools(webtools.WebTools):
    """`webtools.WebTools` with tools for `Agent(tools=web.tools)`. By default each agent's session is one scope."""

    @cached_property
    def tools(self) -> list[PythonAgentTool]:
        """The tools. Reading this starts the bridge, and raises `WebToolsError` if it or the options are amiss."""
        return [self._tool(listing) for listing in self._bridge.request("list", {})["tools"]]

    def _tool(self, listing: Json) -> BridgeTool:
        return BridgeTool(self._bridge, listing, self._scope)


def web_tools(options: Mapping[str, Any] | None = None, **keywords: Any) -> list[PythonAgentTool]:
    """The tools of a new `WebTools`, which lasts as long as they do: `Agent(tools=web_tools())`."""
    return WebTools(options, **keywords).tools
