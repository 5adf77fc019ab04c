"""A Strands agent for each model provider, which the provider suite drives. See src/providers.python.test.ts."""

import json
import sys

import boto3
from strands import Agent
from strands.models import BedrockModel
from strands.models.anthropic import AnthropicModel
from strands.models.gemini import GeminiModel
from strands.models.openai import OpenAIModel
from strands.models.openai_responses import OpenAIResponsesModel
from webtools_strands import WebTools

KEY = {"api_key": "none"}
AWS = {"aws_access_key_id": "none", "aws_secret_access_key": "none", "region_name": "us-east-1"}

models = {
    "OpenAI chat": lambda url: OpenAIModel(client_args={**KEY, "base_url": f"{url}/v1"}, model_id="gpt-4o"),
    "OpenAI Responses": lambda url: OpenAIResponsesModel(
        client_args={**KEY, "base_url": f"{url}/v1"}, model_id="gpt-5"
    ),
    "Anthropic": lambda url: AnthropicModel(
        client_args={**KEY, "base_url": url}, model_id="claude-sonnet-4-5", max_tokens=1000
    ),
    "Gemini": lambda url: GeminiModel(
        client_args={**KEY, "http_options": {"base_url": url}}, model_id="gemini-2.5-flash"
    ),
    "Bedrock": lambda url: BedrockModel(
        boto_session=boto3.Session(**AWS), endpoint_url=url, model_id="anthropic.claude-sonnet-4-5-20250929-v1:0"
    ),
}

with WebTools(json.loads(sys.argv[1])["options"]) as web:
    for command in map(json.loads, sys.stdin.buffer):
        failure = None
        try:
            model = models[command["provider"]](command["origin"])
            Agent(model=model, tools=web.tools, callback_handler=None)(command["prompt"])
        except Exception as error:
            failure = repr(error)
        print(json.dumps({"done": failure}), flush=True)
