"""Asks a model behind any OpenAI-compatible endpoint. Needs the `endpoint` extra.

`ChatEndpoint(url, model).complete(messages)` gives a `Reply`. It raises `RequestFailed` if the endpoint
cannot answer those messages, and `pab.Outage` if it can answer none.
"""

from pab.endpoint.chat import ChatEndpoint, RequestFailed
from pab.endpoint.responses import Reply

__all__ = ["ChatEndpoint", "Reply", "RequestFailed"]
