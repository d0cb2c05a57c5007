"""OpenAI Chat Completions, and whatever else is a list of `{role, content}` messages."""

from pab.importers.core.threads import exchange_format

FORMAT = exchange_format("openai-chat", lambda exchange: True, priority=90)
