"""The Vercel AI SDK's UI messages and model messages."""

from pab.importers.core.exchange import Exchange
from pab.importers.core.threads import exchange_format
from pab.importers.core.values import as_list, first


def _marks(exchange: Exchange) -> bool:
    return any(
        first(message, "toolInvocations")
        or any(
            first(part, "toolCallId", "toolInvocation")
            for part in as_list(first(message, "parts", "content"))
        )
        for message in exchange.history
    )


FORMAT = exchange_format("vercel-ai", _marks, priority=77)
