"""The Gemini API's `generateContent`, in the REST spelling or the Python SDK's."""

from pab.importers.core.exchange import Exchange
from pab.importers.core.threads import exchange_format
from pab.importers.core.values import first


def _marks(exchange: Exchange) -> bool:
    return bool(first(exchange.request, "contents") or first(exchange.response, "candidates")) or any(
        first(message, "role") == "model" and "parts" in message for message in exchange.history
    )


FORMAT = exchange_format("gemini-api", _marks, priority=75)
