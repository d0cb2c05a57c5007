"""OpenAI Responses: a request's `input`, a response's `output`, or a bare list of items."""

from pab.importers.core.exchange import Exchange
from pab.importers.core.items import is_item
from pab.importers.core.threads import exchange_format
from pab.importers.core.values import as_list, first


def _marks(exchange: Exchange) -> bool:
    return (
        first(exchange.request, "input") is not None and first(exchange.request, "messages") is None
    ) or bool(as_list(first(exchange.response, "output")) or any(map(is_item, exchange.history)))


FORMAT = exchange_format("openai-responses", _marks, priority=70)
