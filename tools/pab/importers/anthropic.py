"""Anthropic Messages: tool results are blocks of a user message, or of the assistant's for server tools."""

from pab.importers.core.exchange import Exchange
from pab.importers.core.threads import exchange_format
from pab.importers.core.values import as_list, as_str, first


def _marks(exchange: Exchange) -> bool:
    blocks = (block for message in exchange.history for block in as_list(first(message, "content")))
    return (
        first(exchange.response, "type") == "message"
        or first(exchange.request, "system") is not None
        or any(
            as_str(first(block, "type")).endswith(("tool_use", "tool_result", "thinking")) for block in blocks
        )
    )


FORMAT = exchange_format("anthropic", _marks, priority=80)
