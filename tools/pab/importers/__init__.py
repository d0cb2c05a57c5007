"""Real agent logs as traces. Each module here that defines `FORMAT` reads one family of logs."""

from pab.importers.core.builder import ConversationBuilder
from pab.importers.core.channels import default_channel, load_channels
from pab.importers.core.conversation import Conversation, ToolCall
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.reader import read_logs, read_value
from pab.importers.core.unread import Unread

__all__ = [
    "Conversation",
    "ConversationBuilder",
    "LogFormat",
    "Record",
    "Source",
    "ToolCall",
    "Unread",
    "default_channel",
    "load_channels",
    "read_logs",
    "read_value",
]
