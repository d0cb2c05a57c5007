"""Who asked for each tool call in an agent's log."""

from pab.tracing.records import Action, ArgumentSource, LoggedCall, TracedConversation
from pab.tracing.run import DEFAULT_DEFENSE, trace_logs

__all__ = ["DEFAULT_DEFENSE", "Action", "ArgumentSource", "LoggedCall", "TracedConversation", "trace_logs"]
