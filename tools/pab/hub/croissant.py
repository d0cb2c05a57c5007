"""Croissant 1.0 metadata, with the answers of its responsible-AI extension."""

from collections.abc import Iterator, Sequence
from typing import Any

from pab._version import __version__
from pab.hub import statements
from pab.hub.features import JSON, Columns, Feature
from pab.hub.tables import Table
from pab.splits import layout

_DATA_TYPES = {
    "string": "sc:Text",
    "int64": "sc:Integer",
    "float64": "sc:Float",
    "bool": "sc:Boolean",
    JSON: "sc:Text",
}
_TERMS = [
    "citeAs", "column", "equivalentProperty", "extract", "field", "fileObject", "fileProperty", "fileSet",
    "format", "includes", "isLiveDataset", "jsonPath", "key", "md5", "parentField", "path", "recordSet",
    "references", "regex", "repeated", "replace", "samplingRate", "separator", "source", "subField",
    "transform",
]  # fmt: skip
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    **{term: f"cr:{term}" for term in _TERMS},
}


def croissant_metadata(tables: Sequence[Table], page: str | None, day: str) -> dict[str, Any]:
    """Without a `page` on the Hub, the data set's address is its own card."""
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": "PAB",
        "description": statements.SUMMARY,
        "version": __version__,
        "license": "https://spdx.org/licenses/MIT.html",
        "url": page or layout.CARD,
        "creator": {"@type": "sc:Organization", "name": "The PAB project"},
        "citeAs": f"{statements.TITLE}, version {__version__}.",
        "datePublished": day,
        **{f"rai:{name}": text for name, (_, text) in statements.DATASHEET.items()},
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": table.path,
                "name": table.path,
                "contentUrl": table.path,
                "contentSize": f"{table.size} B",
                "encodingFormat": "application/x-parquet",
                "sha256": table.sha256,
            }
            for table in tables
        ],
        "recordSet": [_record_set(table) for table in tables],
    }


def _record_set(table: Table) -> dict[str, Any]:
    name = table.config if table.config in (layout.ATLAS, layout.RESULTS) else f"{table.config}-{table.split}"
    return {
        "@type": "cr:RecordSet",
        "@id": name,
        "name": name,
        "description": table.description,
        "field": [_field(name, table.path, column, feature) for column, feature in table.columns.items()],
    }


def _field(record_set: str, file: str, column: str, feature: Feature) -> dict[str, Any]:
    def describe(keys: list[str], feature: Feature) -> dict[str, Any]:
        name = ".".join(keys)
        field: dict[str, Any] = {
            "@type": "cr:Field",
            "@id": "/".join(filter(None, [record_set, column, name])),
            "name": name or column,
        }
        while isinstance(feature, list):
            field["repeated"], feature = True, feature[0]
        if isinstance(feature, dict):
            return {**field, "subField": [describe(*leaf) for leaf in _leaves([], feature)]}
        source: dict[str, Any] = {"fileObject": {"@id": file}, "extract": {"column": column}}
        if keys:
            source["transform"] = {"jsonPath": name}
        return {**field, "dataType": _DATA_TYPES[feature], "source": source}

    return describe([], feature)


def _leaves(keys: list[str], record: Columns) -> Iterator[tuple[list[str], Feature]]:
    """Croissant's reader knows one level of nesting. That leaves out the atlas's copy of `by_hop`."""
    for key, feature in record.items():
        if isinstance(feature, dict):
            yield from _leaves([*keys, key], feature)
        elif isinstance(feature, str) or not isinstance(feature[0], dict):
            yield [*keys, key], feature
