"""The schema reference: keys from each JSON Schema, and meanings from its LinkML source."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from pab.io.yaml_values import allowed_types, alternatives
from pab.reporting.exports import markdown_table
from pab.resources import data_path
from pab.schemas import load_schema
from pab.site.markup import code, page, text

Schema = Mapping[str, Any]

_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "minItems": "length at least {}",
    "maxItems": "length at most {}",
}
_ANY_TEXT = r"[\s\S]"


def schema_pages() -> dict[str, str]:
    sources = {
        path.stem: yaml.safe_load(path.read_bytes()) for path in sorted(data_path("schemas").glob("*.yaml"))
    }
    return {
        f"schemas/{name}.md": _page(name, source, sources)
        for name, source in sources.items()
        if data_path("schemas", f"{name}.schema.json").is_file()
    }


def _page(name: str, source: Schema, sources: Mapping[str, Schema]) -> str:
    root = load_schema(name)
    top = next(title for title, each in source["classes"].items() if each.get("tree_root"))
    meanings = {
        title: enum["permissible_values"]
        for each in (*sources.values(), source)
        for title, enum in each.get("enums", {}).items()
    }
    blocks = [
        f"# {name.replace('_', ' ').capitalize()}",
        text(source["description"]),
        f"The source is `schemas/{name}.yaml`, in LinkML. Validate with `schemas/{name}.schema.json`. "
        "An optional key may also be null.",
    ]
    titles = [top]
    for title in titles:  # Grows as it goes, so that only what the top class reaches is shown.
        definition = root["$defs"][title]
        titles += [each for each in dict.fromkeys(_references(definition)) if each not in titles]
        blocks += [f"## {title}", text(definition.get("description", ""))]
        if "enum" in definition:
            described = {str(value): each or {} for value, each in meanings.get(title, {}).items()}
            rows = [[code(v), text(described.get(v, {}).get("description", ""))] for v in definition["enum"]]
            blocks.append(markdown_table(["Value", "Meaning"], rows))
        elif "properties" in definition:
            blocks.append(markdown_table(["Key", "Type", "Required", "Meaning"], _keys(definition, root)))
    return page(*blocks)


def _keys(definition: Schema, root: Schema) -> Iterator[list[str]]:
    required = definition.get("required", [])
    for key in dict.fromkeys([*required, *definition["properties"]]):
        schema = definition["properties"][key]
        yield [code(key), _type(schema, root), "yes" * (key in required), text(schema.get("description", ""))]


def _type(schema: Schema, root: Schema) -> str:
    if "anyOf" in schema:
        return " or ".join(filter(None, (_type(branch, root) for branch in schema["anyOf"])))
    if "$ref" in schema:
        title = schema["$ref"].rpartition("/")[2]
        return f"[{title}](#{title.lower()})"
    if "items" in schema:
        kind = f"list of {_type(schema['items'], root)}"
    else:
        kind = " or ".join(sorted(allowed_types(list(alternatives(schema, root))) - {"null"}))
    limits = [words.format(schema[keyword]) for keyword, words in _BOUNDS.items() if keyword in schema]
    if "minItems" in schema and schema["minItems"] == schema.get("maxItems"):
        limits = [f"length {schema['minItems']}"]
    if pattern := schema.get("pattern"):
        limits.append("not empty" if pattern == _ANY_TEXT else f"matching {code(pattern)}")
    return ", ".join([kind, *limits])


def _references(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        if isinstance(schema.get("$ref"), str):
            yield schema["$ref"].rpartition("/")[2]
        schema = list(schema.values())
    for child in schema if isinstance(schema, list) else ():
        yield from _references(child)
