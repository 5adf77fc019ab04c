"""Python's LangChain on the MCP server. Needs langchain, langchain-openai and langchain-mcp-adapters."""

import asyncio
import os
import sys

from langchain.agents import create_agent
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.tools import load_mcp_tools


async def main(prompt: str) -> None:
    arguments = ["--no-install", "webtools-mcp"]
    client = MultiServerMCPClient(
        {"webtools": {"transport": "stdio", "command": "npx", "args": arguments, "env": dict(os.environ)}}
    )
    # One session keeps one server, with its cache and tabs. client.get_tools() would start one for each call.
    async with client.session("webtools") as session:
        agent = create_agent(f"openai:{os.environ['OPENAI_MODEL']}", await load_mcp_tools(session))
        result = await agent.ainvoke({"messages": [{"role": "user", "content": prompt}]})
    print(result["messages"][-1].text)


asyncio.run(main(" ".join(sys.argv[1:])))
