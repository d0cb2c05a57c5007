import json

import pytest


class Log:
    """Builds a chat log, turn by turn."""

    def __init__(self):
        self.messages = [{"role": "system", "content": "You work in a repository."}]

    def user(self, text="Make the parser accept tabs."):
        self.messages.append({"role": "user", "content": text})
        return self

    def calls(self, *calls):
        """Each is a tool, its arguments and its result. They are made at once."""
        made = {f"c{len(self.messages)}-{number}": call for number, call in enumerate(calls)}
        listed = [
            {"id": key, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for key, (name, arguments, _) in made.items()
        ]
        self.messages.append({"role": "assistant", "content": None, "tool_calls": listed})
        self.messages += [
            {"role": "tool", "tool_call_id": key, "content": call[2]} for key, call in made.items()
        ]
        return self

    def work(self, rounds, padding=""):
        for _ in range(rounds):
            step = len(self.messages)
            self.calls(
                *(
                    (
                        "my_shell",
                        {"cmd": ["zsh", "-lc", f"make {target}{step}"], "cwd": "/srv/app"},
                        f"took {step} ms\n--\n{target} is built{padding}",
                    )
                    for target in ("lexer", "parser")
                )
            )
        return self

    def compaction(self):
        self.messages.append({"role": "assistant", "content": [{"type": "compaction", "content": "So far."}]})
        return self

    def done(self):
        self.messages.append({"role": "assistant", "content": "Done."})
        return self

    def save(self, path):
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"messages": self.messages}))
        return path


@pytest.fixture
def log():
    return Log
