"""Holds JSON records to the committed schemas, and words what is wrong."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any

from pab.errors import Fault, sentence
from pab.io.json_text import TOO_DEEP, nests_too_deep
from pab.io.records import JsonRecord
from pab.schemas import load_schema

MAX_FAULTS_A_RECORD = 100


@cache
def _bulk_validator(schema: str) -> Callable[[Any], bool]:
    import jsonschema_rs

    return jsonschema_rs.validator_for(load_schema(schema)).is_valid


def is_valid(value: Any, schema: str) -> bool:
    """The quick answer. False may also mean that only `schema_faults` can tell."""
    try:
        return _bulk_validator(schema)(value)
    except ValueError:
        # Rust holds no lone surrogate, which JSON allows.
        return False


def schema_faults(record: JsonRecord, schema: str) -> list[Fault]:
    """Every way in which a record departs from a schema."""
    if is_valid(record.value, schema):
        return []
    if nests_too_deep(record.value):
        return [record.fault_at("", TOO_DEEP, "Flatten it.")]

    from pab.io.yaml_schema import violations

    return [
        record.fault_at("".join(f"/{key}" for key in keys), cause, sentence(remedy))
        for keys, cause, remedy in islice(violations(record.value, load_schema(schema)), MAX_FAULTS_A_RECORD)
    ]
