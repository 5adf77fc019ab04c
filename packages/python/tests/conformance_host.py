"""A Strands agent that the conformance suite drives. See startProgram in packages/bridge/src/testing."""

import json
import queue
import sys
import threading

from strands import Agent
from strands.models.openai import OpenAIModel
from webtools_strands import WebTools

setup = json.loads(sys.argv[1])
answers = queue.Queue()
agents = {}


def send(message):
    print(json.dumps(message), flush=True)


def ask_suite(message):
    send(message)
    return answers.get()


def run(agent, prompt):
    try:
        agent(prompt)
    finally:
        send({"done": True})


with WebTools(
    setup["options"],
    ask=lambda question, choices: ask_suite({"ask": question, "choices": choices}),
    approve=(lambda message: ask_suite({"approve": message})) if setup["approve"] else None,
) as web:
    model = OpenAIModel(client_args={"base_url": setup["modelUrl"], "api_key": "none"}, model_id="scripted")
    for command in map(json.loads, sys.stdin.buffer):
        if "prompt" in command:
            if command["scope"] not in agents:
                agents[command["scope"]] = Agent(model=model, tools=web.tools, callback_handler=None)
            agent = agents[command["scope"]]
            threading.Thread(target=run, args=(agent, command["prompt"]), daemon=True).start()
        elif "cancel" in command:
            agent.cancel()
        else:
            answers.put(command["answer"])
