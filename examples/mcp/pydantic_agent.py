"""Pydantic AI on the MCP server. Needs pydantic-ai-slim[mcp,openai]."""

import os
import sys

from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset

server = StdioTransport("npx", ["--no-install", "webtools-mcp"], env=dict(os.environ), keep_alive=False)
# By default a failed call uses up a retry, and so two missing pages would end the run.
web = MCPToolset(server, tool_error_behavior="failed", init_timeout=60)

agent = Agent(f"openai-chat:{os.environ['OPENAI_MODEL']}", toolsets=[web])
print(agent.run_sync(" ".join(sys.argv[1:])).output)
