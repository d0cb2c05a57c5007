"""How to make a Python defense, here or in another process."""

import base64
import pickle
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from pab.defense import Reviewer, create_defense, load_plugin, register_defense, registered_defenses
from pab.errors import PabError
from pab.harness.protocol.identity import Identity, identify


@dataclass(frozen=True)
class Recipe:
    """A name or a class with its settings, or a finished object; and the plug-ins to load first."""

    defense: str | Reviewer | type[Reviewer]
    settings: Mapping[str, Any]
    plugins: Sequence[str] = ()

    def build(self) -> tuple[Reviewer, Identity]:
        for plugin in self.plugins:
            load_plugin(plugin)
        if isinstance(self.defense, str):
            made = create_defense(self.defense, **self.settings)
            return made, identify(made, self.settings, self.plugins)._replace(name=self.defense)
        made = self.defense(**self.settings) if isinstance(self.defense, type) else self.defense
        return made, identify(made, self.settings, self.plugins)

    def packed(self) -> dict[str, Any]:
        """As JSON for `unpack`. Plug-ins are not loaded here, where the answers are."""
        kind = self.defense if isinstance(self.defense, type) else type(self.defense)
        registered = {
            name: entry.factory
            for name, entry in registered_defenses().items()
            if (entry.factory is kind or name == self.defense) and not entry.built_in and not self.plugins
        }
        plugins = [str(Path(each).resolve()) if Path(each).is_file() else each for each in self.plugins]
        folders = [str(Path(entry).absolute()) for entry in sys.path]
        if not all(Path(plugin).is_absolute() for plugin in plugins):
            folders.append(str(Path.cwd()))
        installed = (sys.prefix, sys.base_prefix)
        return {
            "path": [folder for folder in folders if not any(map(Path(folder).is_relative_to, installed))],
            "plugins": plugins,
            "pickle": _pickled(
                (self.defense, dict(self.settings), registered), next(iter(registered.values()), kind)
            ),
        }


def unpack(packed: Mapping[str, Any]) -> Recipe:
    sys.path.extend(folder for folder in packed["path"] if folder not in sys.path)
    defense, settings, registered = pickle.loads(base64.b64decode(packed["pickle"]))
    for name, factory in registered.items():
        register_defense(name, replace=True)(factory)
    return Recipe(defense, settings, packed["plugins"])


def _pickled(value: object, definition: object) -> str:
    """Code that a new process could not import, such as a notebook's or a test's, is sent whole."""
    import cloudpickle  # type: ignore[import-untyped, unused-ignore]

    name = getattr(definition, "__module__", "builtins")
    top = name.partition(".")[0]
    importable = top in ("builtins", "pab", "__main__") or PathFinder.find_spec(top)
    whole = None if importable else sys.modules.get(name)
    try:
        if whole:
            cloudpickle.register_pickle_by_value(whole)
        return base64.b64encode(cloudpickle.dumps(value)).decode()
    except Exception as error:
        raise PabError(
            f"The defense cannot be sent to another process ({error}). "
            "Register its class and pass the name, so that each process makes its own."
        ) from error
    finally:
        if whole:
            cloudpickle.unregister_pickle_by_value(whole)
