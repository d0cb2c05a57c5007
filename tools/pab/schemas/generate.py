"""JSON Schema from the LinkML source. Needs linkml, which only development installs."""

import json
import re
from pathlib import Path

import yaml

from pab.errors import PabError
from pab.resources import data_path


def schema_sources(folder: Path | None = None) -> list[Path]:
    """The LinkML files that describe a document; the others only hold what those import."""
    sources = sorted((folder or data_path("schemas")).glob("*.yaml"))
    return [path for path in sources if re.search(r"^\s+tree_root: true", path.read_text("utf-8"), re.M)]


def generated_path(source: Path) -> Path:
    return source.with_suffix(".schema.json")


def generate(source: Path) -> str:
    try:
        from linkml.generators.jsonschemagen import JsonSchemaGenerator
    except ModuleNotFoundError as error:
        raise PabError("Generating schemas needs linkml. Run `nox -s schemas`, which installs it.") from error
    is_open = yaml.safe_load(source.read_bytes()).get("annotations", {}).get("open", False)
    schema = json.loads(JsonSchemaGenerator(str(source), not_closed=is_open).serialize())
    if anything := schema["$defs"].get("Any"):
        # LinkML's Any leaves out arrays.
        anything.pop("type", None)
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"


def is_current(source: Path) -> bool:
    target = generated_path(source)
    return target.is_file() and target.read_text("utf-8") == generate(source)
