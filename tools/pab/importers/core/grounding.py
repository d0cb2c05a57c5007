"""Searches and fetches that Gemini's server made. They are noted beside a reply, without their text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.core.steps import CALL, GAP, RESULT, Step
from pab.importers.core.values import as_list, as_str, first


def grounding_steps(candidate: Any, place: str) -> Iterator[Step]:
    grounding = first(candidate, "groundingMetadata", "grounding_metadata")
    searches = as_list(first(grounding, "webSearchQueries", "web_search_queries"))
    chunks = as_list(first(grounding, "groundingChunks", "grounding_chunks"))
    sources = [
        first(chunk, "web", "retrievedContext", "retrieved_context", "maps", "image") for chunk in chunks
    ]
    if searches or sources:
        tool = "google_search" if searches or first(chunks[0], "web") else "file_search"
        queries = searches or as_list(first(grounding, "retrievalQueries", "retrieval_queries"))
        lines = (as_str(first(source, key)) for source in sources for key in ("title", "uri", "text"))
        whole = bool(sources) and all(first(source, "text") for source in sources)
        yield from _ran(tool, {"queries": queries}, "\n".join(filter(None, lines)), whole, place)
    context = first(candidate, "urlContextMetadata", "url_context_metadata")
    if pages := as_list(first(context, "urlMetadata", "url_metadata")):
        urls = [first(page, "retrievedUrl", "retrieved_url") for page in pages]
        yield from _ran("url_context", {"urls": urls}, "", False, place)


def _ran(tool: str, arguments: dict[str, Any], text: str, whole: bool, place: str) -> Iterator[Step]:
    yield Step(CALL, "", place, tool=tool, arguments=arguments)
    yield Step(RESULT, text, place, tool=tool, cut=not whole)
    if not whole:
        yield Step(GAP, f"the provider ran {tool} and its output is not logged", place)
