"""Web tools for Strands Agents, served by the webtools bridge."""

from ._browser import LocalChromiumBrowser
from ._errors import WebToolsError
from ._toolkit import WebTools, web_tools

__all__ = ["LocalChromiumBrowser", "WebTools", "WebToolsError", "web_tools"]
