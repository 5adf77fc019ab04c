"""A research agent that cites its sources, in Strands."""

import json
import os
import sys
from pathlib import Path

from strands import Agent
from strands.models.openai import OpenAIModel
from webtools_strands import WebTools

model_name = os.environ.get("OPENAI_MODEL")
prompt = " ".join(sys.argv[1:]).strip()
if not model_name or not prompt:
    print("Set OPENAI_MODEL, and OPENAI_BASE_URL or OPENAI_API_KEY. Give a question as the argument.", file=sys.stderr)
    sys.exit(2)
endpoint = {
    "base_url": os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1",
    "api_key": os.environ.get("OPENAI_API_KEY") or "none",
}
options = json.loads(os.environ.get("WEBTOOLS_OPTIONS") or "{}")

instructions = Path(__file__).with_name("instructions.txt").read_text(encoding="utf-8")
with WebTools(options) as web:
    model = OpenAIModel(model_id=model_name, client_args=endpoint)
    agent = Agent(model=model, system_prompt=instructions, tools=list(web.tools), callback_handler=None)
    text = str(agent(prompt)).strip()

print(text)
