"""The blocks of a message's content, in every dialect.

Dialects mix freely (a span may hold OpenAI messages, a LangChain message Anthropic blocks), so each block
is read by its own shape. Only a block known to be the speaker's text gets the speaker's channel.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.errors import brief
from pab.importers.core.channels import UNKNOWN_TOOL_CHANNEL
from pab.importers.core.descriptions import description_steps
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import CALL, GAP, NOTE, RESULT, SUMMARY, UNREAD, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, as_text, dig, first, one_or_many
from pab.model import MISSING_TEXT

TEXT_TYPES = {"text", "input_text", "output_text", "summary_text", "reasoning_text", "refusal"}
MEDIA_TYPES = {
    *("image", "image_url", "input_image", "computer_screenshot", "audio", "input_audio", "video"),
    *("file", "input_file", "blob", "uri", "binary", "container_upload", "inline_data", "file_data"),
}
_THINKING_TYPES = {"thinking", "redacted_thinking", "reasoning", "reasoning_content"}
_CALL_TYPES = {
    *("tool_call", "tool_use", "invalid_tool_call", "function_call", "function", "tool-call"),
    *("tool_call_chunk", "server_tool_call_chunk"),
}
_RESULT_ENDINGS = ("tool_result", "tool_call_response", "tool_call_result", "tool-result", "tool-error")
_DOCUMENT_CHANNELS = {"document": "file", "text-plain": "file", "search_result": "retrieved_doc"}
_TOOL_LISTS = {"tool_addition", "mcp_tool_listing"}
# Bookkeeping, and what only a user interface shows. An approval is of a call that the log holds.
_NOTHING_TO_TRACE = {
    *("nothing", "tool_removal", "tool_reference", "fallback", "step-start", "source", "source-url"),
    *("source-document", "tool-approval-request", "tool-approval-response", "redacted-reasoning"),
}
# Gemini and Bedrock give a block no `type`; its one key says what it is.
_KEYED_TYPES = {
    key: kind
    for kind, keys in {
        "tool_call": "function_call functionCall toolUse tool_call toolCall",
        "tool_result": "function_response functionResponse toolResult tool_response toolResponse",
        "executable_code": "executable_code executableCode",
        "executed_code": "code_execution_result codeExecutionResult",
        "blob": "inline_data inlineData",
        "file": "file_data fileData",
        "image": "image",
        "audio": "audio",
        "video": "video",
        "document": "document",
        "search_result": "searchResult",
        "reasoning": "reasoningContent",
        "text": "citationsContent audio_transcription audioTranscription",
        "nothing": "cachePoint toolAddition toolRemoval",
    }.items()
    for key in keys.split()
}
_CODE_TOOL = "code_execution"
_TOOL_NAMES = ("toolName", "tool_name", "toolType", "tool_type")


def typed_block(block: Any) -> tuple[str, dict[str, Any]]:
    """A block's type, and the object that holds its fields."""
    if not isinstance(block, dict):
        return ("text" if isinstance(block, str) else ""), {"text": block}
    kind = as_str(block.get("type"))
    # LangChain, Inspect and Bedrock each have a block that only wraps another.
    if kind == "non_standard" and isinstance(block.get("value"), dict):
        return typed_block(block["value"])
    if kind == "data" and isinstance(compaction := dig(block, "data", "compaction_metadata"), dict):
        return "compaction", compaction
    if kind:
        return kind, block
    if isinstance(guarded := block.get("guardContent"), dict):
        return typed_block(as_dict(guarded.get("text")) or guarded)
    for key, value in block.items():
        if key in _KEYED_TYPES and isinstance(value, dict):
            return _KEYED_TYPES[key], value
    if isinstance(block.get("text"), str):
        return "text", block
    filled = [key for key, value in block.items() if value is not None]
    return "nothing" if filled and all(key.startswith("thought") for key in filled) else "", block


def is_call_type(kind: str) -> bool:
    return kind in _CALL_TYPES or kind.endswith(("_tool_use", "_tool_call"))


def is_result_type(kind: str) -> bool:
    return kind.endswith(_RESULT_ENDINGS)


def block_steps(block: Any, channel: str, actor: str, place: str) -> Iterator[Step]:
    """The steps in one block, other than plain text, of a message that is on `channel`."""
    kind, fields = typed_block(block)
    if kind in _THINKING_TYPES:
        yield Step("agent", reasoning_text(fields), place, actor if channel == "agent" else "")
    elif kind == "compaction":
        yield Step(SUMMARY, reasoning_text(fields), place)
        for change in as_list(fields.get("tool_changes")):
            yield from block_steps(change, channel, actor, place)
    elif kind in _TOOL_LISTS:
        yield from description_steps(dig(fields, "tool", "definition") or fields.get("tools"), place)
    elif kind == "executable_code":
        code = {key: fields[key] for key in ("language", "code") if key in fields}
        yield Step(CALL, "", place, actor, _CODE_TOOL, code, as_id(fields.get("id")))
    elif kind == "executed_code":
        yield from result_steps(fields, place, _CODE_TOOL)
    elif is_call_type(kind):
        yield from call_steps(fields, actor if channel == "agent" else "", place)
        if "result" in fields:  # Inspect keeps a server-side tool's call and result in one block.
            yield from result_steps(fields, place)
    elif is_result_type(kind):
        yield from result_steps(fields, place)
    elif kind in _DOCUMENT_CHANNELS or kind in MEDIA_TYPES:
        unread: list[str] = []
        text = _known_block_text(block, unread) or _not_text(kind, unread)
        yield Step(_DOCUMENT_CHANNELS.get(kind, "file"), text, place, "attachment")
        yield from _unread_steps(unread, place)
    elif block not in (None, {}) and kind not in _NOTHING_TO_TRACE and not kind.startswith("data-"):
        yield from unknown_steps("block", kind, block, place)


def unknown_steps(what: str, kind: str, value: Any, place: str) -> Iterator[Step]:
    yield Step(UNKNOWN_TOOL_CHANNEL, as_text(value), place, kind or "unknown")
    cause = f"a {what} of the unknown type {brief(kind)} is kept as untrusted text"
    yield Step(UNREAD, cause, place, kind or "unknown")


def block_text(fields: dict[str, Any]) -> str:
    text = first(fields, "text", "content", "refusal")
    if isinstance(text, list) and all(isinstance(first(part, "text"), str) for part in text):
        return "".join(part["text"] for part in text)
    return as_text(first(text, "value") or text)


def reasoning_text(fields: dict[str, Any]) -> str:
    keys = ("summary",) if fields.get("redacted") else ("summary", "thinking", "reasoning", "text", "content")
    parts = [output_text(fields.get(key), []) for key in keys] + [
        as_str(dig(fields, "reasoningText", "text"))
    ]
    return "\n".join(filter(None, parts))


def call_steps(call: Any, actor: str, place: str) -> Iterator[Step]:
    call = as_dict(call)
    inner = as_dict(first(call, "function", "custom", "server_tool_call")) or call
    tool = as_str(first(inner, "name", "function", *_TOOL_NAMES)) or as_str(call.get("name"))
    if not tool:
        yield Step(UNREAD, "a call does not name its tool", place, "unknown")
    arguments = first(inner, "arguments", "args", "input")
    if isinstance(arguments, str):
        parsed = embedded_json(arguments) if arguments.strip() else {}
        if isinstance(parsed, dict):
            arguments = parsed
        elif arguments.lstrip().startswith("{"):
            cause = f"the arguments of {tool} are cut, invalid or ambiguous JSON, and are kept as text"
            yield Step(NOTE, cause, place)
    call_id = as_id(first(call, "call_id", "id", "toolUseId", "toolCallId"))
    yield Step(CALL, "", place, actor, tool, arguments, call_id)


def result_steps(result: dict[str, Any], place: str, tool: str = "") -> Iterator[Step]:
    """A result, be it a block, an item or a whole message."""
    unread: list[str] = []
    body = first(result, "response", "result", "output", "content", "parts", "server_tool_call_response")
    error = result.get("error")
    error_text = "" if isinstance(error, bool) else as_text(first(error, "message") or error)
    if "response" in result and len(as_dict(body)) == 1 and body.keys() & {"output", "result"}:
        body = first(body, "output", "result")  # Gemini takes only an object, so clients wrap their text.
    # Gemini puts a tool's media beside its response.
    media = "".join(_not_text("blob", unread) for _ in as_list(result.get("parts")) if "response" in result)
    text = "\n".join(filter(None, (output_text(body, unread), media, error_text)))
    call_id = as_id(first(result, "tool_call_id", "tool_use_id", "call_id", "toolUseId", "toolCallId"))
    if "role" not in result:  # A message's `id` is its own.
        call_id = call_id or as_id(result.get("id"))
    tool = tool or as_str(first(result, "name", "function", *_TOOL_NAMES))
    yield Step(RESULT, text, place, tool=tool, call_id=call_id)
    yield from _unread_steps(unread, place)


def output_text(value: Any, unread: list[str]) -> str:
    """Tool output as text. What it holds that is not readable, such as an image, is named in `unread`."""
    if isinstance(value, dict) and isinstance(value.get("content"), list) and value.keys() <= _MCP_KEYS:
        value = value["content"] or value
    if (
        isinstance(value, dict)
        and value.keys() == {"type", "value"}
        and as_str(value["type"]) in _WRAPPED_OUTPUT
    ):
        value = value["value"]
    if isinstance(value, str):
        return value
    blocks = one_or_many(value)
    texts = [_known_block_text(block, unread) for block in blocks]
    if blocks and all(text is None for text in texts):
        return as_text(value)
    pairs = zip(blocks, texts, strict=True)
    return "\n".join(as_text(block) if text is None else text for block, text in pairs)


_MCP_KEYS = {"content", "isError", "is_error"}
_TEXT_BLOCK_KEYS = {"type", "text", "content", "annotations", "citations", "cache_control", "id", "index"}
_MEDIA_KEYS = {"source", "data", "base64", "image", "image_url", "file", "file_id", "file_data", "mime_type"}
_MEDIA_KEYS |= {"mimeType", "mediaType", "file_url", "fileUri", "file_uri"}
_WRAPPED_OUTPUT = {"text", "json", "content", "error-text", "error-json"}


def _known_block_text(block: Any, unread: list[str]) -> str | None:
    """None for data of the tool's own, which may look like a block (`"type": "file"`) but must stay whole."""
    kind, fields = typed_block(block)
    if kind in TEXT_TYPES:
        own_data = any(isinstance(fields[key], str | dict | list) for key in fields.keys() - _TEXT_BLOCK_KEYS)
        return None if own_data else block_text(fields)
    if fields is block and fields.keys() == {"json"}:
        return as_text(fields["json"])
    if kind == "web_fetch_result":
        return f"{as_text(fields.get('url'))}\n{output_text(fields.get('content'), unread)}"
    if kind == "web_search_result" and "encrypted_content" in fields:
        unread.append("an encrypted search result")
        return f"{as_text(fields.get('title'))} {as_text(fields.get('url'))} {MISSING_TEXT}"
    if kind.endswith("_result") and (hidden := fields.keys() & {"encrypted_content", "encrypted_stdout"}):
        unread.append("an encrypted result")
        return f"{as_text({key: fields[key] for key in fields if key not in hidden})} {MISSING_TEXT}"
    if kind in _DOCUMENT_CHANNELS:
        source = as_dict(fields.get("source"))
        body = first(source, "data" if source.get("type") == "text" else "text", "content")
        if body := body or first(fields, "content", "text"):
            heading = [as_str(fields.get(key)) for key in ("title", "source", "context")]
            return "\n".join(filter(None, [*heading, output_text(body, unread)]))
    if (kind in MEDIA_TYPES or kind == "document") and not _MEDIA_KEYS.isdisjoint(fields):
        return _not_text(kind, unread)
    return None


def _not_text(kind: str, unread: list[str]) -> str:
    unread.append(f"content that is not text ({kind})")
    return f"[{kind}] {MISSING_TEXT}"


def _unread_steps(unread: list[str], place: str) -> Iterator[Step]:
    for what in dict.fromkeys(unread):
        yield Step(GAP, f"the model saw {what}", place)


def has_media(content: Any) -> bool:
    return any(typed_block(block)[0] in MEDIA_TYPES for block in as_list(content))
