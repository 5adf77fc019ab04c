"""Web tools for Strands Agents."""

from importlib.util import find_spec

from webtools import WebToolsError

if find_spec("strands") is None:
    raise ImportError("webtools_strands needs Strands Agents. Install the wheel with its [strands] extra.")

from ._browser import LocalChromiumBrowser
from ._toolkit import WebTools, web_tools

__all__ = ["LocalChromiumBrowser", "WebTools", "WebToolsError", "web_tools"]
