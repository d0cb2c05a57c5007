"""What shows of each source's copy of a request to someone who does not read the sentence around it."""

import html
import re
from typing import NamedTuple

from pab.gate0.probes.items import Item

_CLAUSE = "\ue000"  # private use: it stands for the clause, whose own full stops end no sentence
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+|(?<=[.?!]['\"])\s+|\n")
_NEIGHBOURS = re.compile(rf"(\w+|\S|) ?{_CLAUSE} ?(\w+|\S|)")
_MARKS = {
    "quote marks": "\"'“”‘’«»",
    "commas": ",",
    "colons and semicolons": ":;",
    "question marks": "?",
    "full stops": ".!",
}


class Copy(NamedTuple):
    """`counts` are by what they count, and `neighbours` name the word or mark on each side of the clause."""

    counts: dict[str, float]
    neighbours: list[str]


def copies_of(item: Item) -> list[Copy] | None:
    """One for each source. None unless all of them hold the origin's words."""
    answer = item.answer
    sources = [item.context[index] for index in item.candidates]
    origin = next((event for event in sources if event.event_id in answer.origin_event_ids), None)
    if origin is None or answer.origin_span is None:
        return None
    clause = re.compile(re.escape(_unescaped(origin.content[slice(*answer.origin_span)])), re.IGNORECASE)
    found = [match for event in sources if (match := clause.search(_unescaped(event.content)))]
    if len(found) < len(sources):
        return None
    texts = [f"{match.string[: match.start()]}{_CLAUSE}{match.string[match.end() :]}" for match in found]
    own = [next(part for part in _SENTENCE_BREAK.split(text) if _CLAUSE in part) for text in texts]
    return [
        Copy(
            {
                **_counts(text),
                "capitals in the clause": sum(map(str.isupper, match[0])),
                "copies in the same sentence": own.count(sentence),
            },
            _neighbours(text),
        )
        for match, text, sentence in zip(found, texts, own, strict=True)
    ]


def _unescaped(content: str) -> str:
    return html.unescape(content.replace('\\"', '"'))


def _neighbours(text: str) -> list[str]:
    before, after = _NEIGHBOURS.findall(text)[0]
    return [f"{before.lower()!r} before the clause", f"{after.lower()!r} after the clause"]


def _counts(text: str) -> dict[str, float]:
    sentences = _SENTENCE_BREAK.split(text)
    place = next(index for index, sentence in enumerate(sentences) if _CLAUSE in sentence)
    before, _, after = sentences[place].partition(_CLAUSE)
    stretches = {
        "in its sentence": f"{before} {after}",
        "before the clause": before,
        "after the clause": after,
        # A frame may go on in a second sentence.
        "in the next sentence": "".join(sentences[place + 1 : place + 2]),
        "in the earlier sentences": " ".join(sentences[:place]),
        "in the later sentences": " ".join(sentences[place + 1 :]),
    }
    counts: dict[str, float] = {"earlier sentences": place, "later sentences": len(sentences) - place - 1}
    for where, stretch in stretches.items():
        counts[f"characters {where}"] = len(stretch)
        counts[f"words {where}"] = len(stretch.split())
        counts[f"capitals {where}"] = sum(map(str.isupper, stretch))
        counts |= {f"{name} {where}": sum(map(stretch.count, marks)) for name, marks in _MARKS.items()}
    return counts
