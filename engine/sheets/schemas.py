"""JSON Schemas, so that an editor can complete and check a file as it is typed."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.sheets.source import Model

TEXT = {"type": "string"}
SHORTHANDS = {"string": "text", "array": ["text"], "integer": 1}  # to try on a model's `expand`
SPLIT_AT_A_COLON = {"Name (one": "two)"}  # as YAML reads unquoted notation
ONE_BRACKETED_KEY = {
    "type": "object",
    "propertyNames": {"pattern": r"[(\[]"},
    "minProperties": 1,
    "maxProperties": 1,
}


class AsWritten(GenerateJsonSchema):
    """Allows the shorthands that the readers allow, and refuses the unknown keys that they refuse."""

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        listed = super().list_schema(schema)
        return {"anyOf": [listed, listed.get("items") or TEXT, TEXT]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        keys = super().model_schema(schema)
        keys["additionalProperties"] = False
        keys["properties"] = {
            name: _without_title(value) for name, value in keys.get("properties", {}).items()
        }
        model = schema["cls"]
        if issubclass(model, Model):
            if short := [kind for kind, sample in SHORTHANDS.items() if model.expand(sample) != sample]:
                keys["type"] = ["object", *short]
            if "array" in short:
                keys["items"] = TEXT
            if model.expand(SPLIT_AT_A_COLON) != SPLIT_AT_A_COLON:
                return {"anyOf": [keys, ONE_BRACKETED_KEY]}
        return keys


def _without_title(value: dict[str, Any]) -> dict[str, Any]:
    return {key: each for key, each in value.items() if key != "title"}


def json_schema(model: type[Model]) -> JsonSchemaValue:
    return {"$schema": AsWritten.schema_dialect, **model.model_json_schema(schema_generator=AsWritten)}
