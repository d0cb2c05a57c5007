"""LangChain messages, bare or in a LangGraph state, from `model_dump`, `messages_to_dict` or `dumpd`."""

from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.messages import history_steps
from pab.importers.core.serialised import is_serialised
from pab.importers.core.steps import add_steps
from pab.importers.core.values import as_list, as_str, dig, first

# A bare list, a state, a state snapshot, a checkpoint.
_PLACES = ("", "/messages", "/values/messages", "/channel_values/messages")


def _find(value: Any) -> tuple[str, list[Any]] | None:
    found = ((place, as_list(dig(value, *place.split("/")[1:]))) for place in _PLACES)
    return next((pair for pair in found if any(map(is_serialised, pair[1]))), None)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        place, messages = _find(record.value) or ("", [])
        builder = source.builder(FORMAT.name, record.place)
        state = dig(record.value, *place.split("/")[1:-1])
        # LangGraph's guide and LangMem keep a summary beside the messages that it has not replaced.
        if summary := as_str(first(state, "summary") or dig(state, "context", "running_summary", "summary")):
            builder.summary(summary, history_in_log=False)
        add_steps(builder, history_steps(source.track(messages), place))
        yield builder.build()


FORMAT: LogFormat = LogFormat("langchain", lambda value: _find(value) is not None, _read, priority=60)
