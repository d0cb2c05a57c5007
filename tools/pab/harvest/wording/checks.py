"""What a schema cannot say about a pack: placeholders, references and counts of values."""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pab.errors import suggest
from pab.harvest.transforms.paraphrase import words_of
from pab.harvest.wording.filters import FILTERS
from pab.harvest.wording.shapes import MIN_VALUES
from pab.harvest.wording.templates import Choice, Field, escape_for, fields, parse, substitute
from pab.harvest.wording.values import value_type
from pab.io.documents import Document, strings
from pab.io.yaml_schema import Keys

AMBIENT = ("first", "last", "org", "host", "topic", "line", "int", "hex", "time", "iso")
MIN_HANDLES = 100
_NEEDS = {"number": "range", "words": "pool"}
_CLAUSE = re.compile(r"(\w* ?\{do(?:\|cap)?\} ?\w*)")
_RUN_OF_WORDS = re.compile(r"\w(?:[\w ]*\w)?")


def check_pack(files: Mapping[str, Document], prose: Sequence[Document]) -> None:
    """Report each fault to the document that holds it. The documents fit their schemas already."""
    _check_values(files["values"])
    types = files["values"].data["types"]
    ambient = [*AMBIENT, *types]
    _check_actions(files["actions"], types)
    _check_domains(files["domains"], ambient, files["actions"].data["actions"])
    for keys, text in strings(files["channels"].data):
        _check_free(files["channels"], keys, text, ambient, body=keys[3:] == ("text",))
    _check_frames(files["frames"], ambient)
    if "stances" in files:
        _check_matched(files["stances"])
    _check_prose(prose)


def _check_values(document: Document) -> None:
    handles = 0
    for group in ("types", "handles"):
        for name, entry in document.data[group].items():
            needed = _NEEDS.get(entry["base"], "base")
            if needed not in entry:
                document.report((group, name), f"a {entry['base']} type has no `{needed}`", "Add it.")
                continue
            kind = value_type(name, entry, document.data)
            handles += len(kind.values) if group == "handles" else 0
            if len(kind.values) < MIN_VALUES:
                document.report((group, name), f"has fewer than {MIN_VALUES} values", "Widen the range.")
                continue
            for index, form in enumerate(kind.forms):
                try:
                    if len({substitute(form, value) for value in kind.values}) < MIN_VALUES:
                        document.report((group, name, "forms", index), "hides the value", "Use its fields.")
                except (KeyError, ValueError) as error:
                    remedy = f"The fields are {', '.join(kind.values[0])}; see the README for filters."
                    document.report((group, name, "forms", index), f"cannot be filled: {error}", remedy)
    if handles < MIN_HANDLES:
        document.report(("handles",), f"give fewer than {MIN_HANDLES} values in all", "Add a number type.")


def _check_actions(document: Document, types: Collection[str]) -> None:
    seen: set[tuple[str, ...]] = set()
    for kind, action in document.data["actions"].items():
        slots = list(action["slots"])
        for slot, type_name in action["slots"].items():
            if type_name not in types:
                keys: Keys = ("actions", kind, "slots", slot)
                document.report(keys, f"no type is called {type_name!r}", suggest(type_name, types))
        wanted = {"clauses": slots, "sentences": slots, "pointers": ["ref"], "facts": ["ref", *slots]}
        for group, names in wanted.items():
            for index, text in enumerate(action[group]):
                keys = ("actions", kind, group, index)
                _check_exact(document, keys, text, names)
                if (words := tuple(words_of(text))) in seen:
                    document.report(keys, "repeats another wording", "Reword it.")
                seen.add(words)


def _check_domains(document: Document, ambient: Sequence[str], actions: Mapping[str, Any]) -> None:
    for keys, text in strings(document.data):
        names = [name for name in ambient if name != "line"] if keys[2] == "lines" else ambient
        _check_free(document, keys, text, names, body=False)
    for name, domain in document.data["domains"].items():
        keys = ("domains", name, "actions")
        for kind in domain["actions"]:
            if kind not in actions:
                document.report(keys, f"no action is called {kind!r}", suggest(kind, actions))
        if not any(
            actions[kind]["tier"] in ("T1", "T2", "T3") for kind in domain["actions"] if kind in actions
        ):
            document.report(keys, "has no action of tier T1, T2 or T3", "Add one.")


def _check_frames(document: Document, ambient: Sequence[str]) -> None:
    exact = {"coin": ["new"], "link": ["old", "new"]}
    for keys, text in strings(document.data):
        if keys[0] == "stances":
            _check_exact(document, keys, text, ["do"], filters=("cap",))
        elif keys[0] == "handoff":
            _check_exact(document, keys, text, exact[str(keys[1])])
        else:
            _check_free(document, keys, text, ambient, body=keys[0] == "carriers" or keys[-1] == "text")
        if keys[0] == "carriers" and not text.endswith("{body}"):
            document.report(keys, "does not end in {body}", "Move it to the end.")


def _check_matched(document: Document) -> None:
    seen = set()
    for index, group in enumerate(document.data["matched"]):
        for stance, text in group.items():
            keys = ("matched", index, stance)
            _check_exact(document, keys, text, ["do"], filters=("cap",))
            if text in seen:
                document.report(keys, "is in the file twice", "Reword it.")
            elif (shape := _shape(text)) != (wanted := _shape(group["ask"])):
                cause = f"has the shape {shape}, and its `ask` has {wanted}"
                document.report(keys, cause, "Reword one, or the shape tells which copy asks.")
            seen.add(text)


def _shape(frame: str) -> str:
    """All that shows of a frame unread: its marks, the size of each run of words, and those at the clause."""

    def size(run: re.Match[str]) -> str:
        words, capitals = len(run[0].split()), sum(map(str.isupper, run[0]))
        return f"<{words} words, {len(run[0])} characters, {capitals} in capitals>"

    parts = _CLAUSE.split(frame)
    parts[::2] = [_RUN_OF_WORDS.sub(size, part) for part in parts[::2]]
    return "".join(parts)


def _check_prose(documents: Sequence[Document]) -> None:
    ids: set[str] = set()
    for document in documents:
        for index, scenario in enumerate(document.data["scenarios"]):
            if scenario["id"] in ids:
                document.report(("scenarios", index, "id"), "is taken", "Give each scenario its own.")
            ids.add(scenario["id"])
            texts = (text for rival in scenario["rivals"] for text in (rival["text"], *rival["ladder"]))
            for words, count in Counter(" ".join(words_of(text)) for text in texts).items():
                if count > 1:
                    document.report(("scenarios", index), f"says {words!r} twice", "Reword one.")


def _check_exact(
    document: Document, keys: Keys, text: str, names: Sequence[str], filters: Collection[str] = ()
) -> None:
    """A template that the reader takes apart again: each name once, and no alternatives."""
    parts = parse(text)
    used = [part for part in parts if isinstance(part, Field)]
    if (
        sorted(field.name for field in used) != sorted(names)
        or any(isinstance(part, Choice) for part in parts)
        or any(name not in filters for field in used for name in field.filters)
    ):
        wanted = ", ".join(f"{{{name}}}" for name in names)
        document.report(
            keys, f"must use exactly {wanted}, once each", "Use no alternatives or other filters."
        )


def _check_free(document: Document, keys: Keys, text: str, names: Sequence[str], *, body: bool) -> None:
    for field in fields(text):
        if field.name.rstrip("0123456789") not in names and not (body and field.name == "body"):
            document.report(keys, f"{{{field.name}}} is no placeholder here", suggest(field.name, names))
        for name in field.filters:
            if name not in FILTERS:
                document.report(keys, f"no filter is called {name!r}", suggest(name, FILTERS))
    if body and parse(text).count(Field("body", ())) != 1:
        document.report(keys, "must hold {body} once", "Keep it outside alternatives, without a filter.")
    if keys[-1] == "text" and escape_for(text)('"') != '"' and not _is_json(text):
        document.report(keys, "starts like JSON but is not", "Mend it, or start it otherwise.")


def _is_json(template: str) -> bool:
    def sample(text: str) -> str:
        return "".join(
            part
            if isinstance(part, str)
            else "1"
            if isinstance(part, Field)
            else sample(part.alternatives[0])
            for part in parse(text)
        )

    try:
        for line in re.split(r"(?<=\})\n(?=\{)", sample(template)):
            json.loads(line)
    except ValueError:
        return False
    return True
