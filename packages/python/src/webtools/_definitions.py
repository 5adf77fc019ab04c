"""Tools in the shape that each provider's API takes."""

from collections.abc import Callable

from ._connection import Json
from ._errors import WebToolsError


def _function(tool: Json, schema_key: str) -> Json:
    return {"name": tool["name"], "description": tool["description"], schema_key: tool["inputSchema"]}


_SHAPES: dict[str, Callable[[list[Json]], list[Json]]] = {
    "openai": lambda tools: [{"type": "function", "function": _function(tool, "parameters")} for tool in tools],
    # This API is strict unless told otherwise, and would make the model fill in every optional argument.
    "openai-responses": lambda tools: [
        {"type": "function", **_function(tool, "parameters"), "strict": False} for tool in tools
    ],
    "anthropic": lambda tools: [_function(tool, "input_schema") for tool in tools],
    "gemini": lambda tools: [{"function_declarations": [_function(tool, "parameters_json_schema") for tool in tools]}],
}


def definitions_for(api: str | None, tools: list[Json]) -> list[Json]:
    if api is None:
        return [_function(tool, "parameters") for tool in tools]
    if api not in _SHAPES:
        raise WebToolsError(f'There is no API "{api}". Choose from: {", ".join(_SHAPES)}.', "invalid_input")
    return _SHAPES[api](tools)
