"""Pydantic models as schemas. They are known by their methods, so that Pydantic is no dependency."""

from collections.abc import Mapping
from json import dumps
from typing import Any

from ._errors import WebToolsError
from ._results import ReadAsResult


def json_schema_of(schema: Any) -> Mapping[str, Any]:
    if isinstance(schema, Mapping):
        return schema
    if not hasattr(schema, "model_json_schema"):
        raise WebToolsError("The schema must be a JSON Schema as a dict, or a model of Pydantic 2.", "invalid_input")
    return dict(schema.model_json_schema())


def with_instance(result: "ReadAsResult[Any]", schema: Any) -> "ReadAsResult[Any]":
    """Makes the value an instance of the Pydantic model, if the schema is one."""
    if isinstance(schema, Mapping):
        return result
    try:
        # From JSON, so that a strict model takes dates and enums too.
        result["value"] = schema.model_validate_json(dumps(result["value"]))
    except ValueError as error:
        message = f"The model's reply fits the JSON Schema of {schema.__name__}, but not its validators: {error}"
        raise WebToolsError(message, "model_failed") from error
    return result
