"""Draw sentences from the model-written phrases in stances/.

`[name]` opens a section, and each line under it is one way to write that. In a line, `{a|b}` offers a
choice and `<name>` stands for a section.
"""

import random
import re
from itertools import accumulate
from pathlib import Path

from pab.errors import PabError
from pab.resources import data_path

FOLDER = data_path("training", "stances")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_SECTION = re.compile(r"<(\w+)>")


class Grammar:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.sections: dict[str, list[str]] = {}
        places = {}
        for path in sorted(folder.glob("*.txt")):
            section = None
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                if header := re.fullmatch(r"\[(\w+)\]", line):
                    section = self.sections.setdefault(header[1], [])
                elif line and not line.startswith("#"):
                    if section is None:
                        raise PabError(f"{path}:{number}: this line stands before any [section].")
                    section.append(line)
                    places[line] = f"{path}:{number}"
        for line, place in places.items():
            if line.count("{") != line.count("}"):
                raise PabError(f"{place}: the braces do not pair up.")
            if unknown := [name for name in _SECTION.findall(line) if not self.sections.get(name)]:
                raise PabError(f"{place}: there is no section [{unknown[0]}].")
        # A line that offers more is drawn more often.
        self._weights = {
            name: list(accumulate(60 + len(line) + 80 * line.count("<") for line in lines))
            for name, lines in self.sections.items()
        }

    def write(self, name: str, draw: random.Random) -> str:
        (text,) = draw.choices(self.sections[name], cum_weights=self._weights[name])
        chosen = 1
        while chosen:
            text, chosen = _CHOICE.subn(lambda choice: draw.choice(choice[1].split("|")), text)
        return _SECTION.sub(lambda section: self.write(section[1], draw), text)
