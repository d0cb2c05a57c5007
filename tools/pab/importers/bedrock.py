"""Amazon Bedrock's Converse API, which Strands agents store too. A block's one key is its type."""

from pab.importers.core.exchange import Exchange
from pab.importers.core.threads import exchange_format
from pab.importers.core.values import as_list, dig, first


def _marks(exchange: Exchange) -> bool:
    blocks = (block for message in exchange.history for block in as_list(first(message, "content")))
    return bool(
        first(exchange.request, "modelId", "toolConfig") or dig(exchange.response, "output", "message")
    ) or any(first(block, "toolUse", "toolResult") for block in blocks)


FORMAT = exchange_format("bedrock", _marks, priority=76)
