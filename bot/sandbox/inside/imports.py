"""Makes `import` find just what a run may read, so that the rest is plainly not installed."""

import sys
from importlib.machinery import FileFinder, ModuleSpec
from pathlib import Path

from bot.sandbox.confine.readable import package_specs, standard_library
from bot.sandbox.kits import Kit


class _KnownModules:
    """A run cannot list the folders that hold top-level modules, so they are found beforehand."""

    def __init__(self, kit: Kit) -> None:
        self._specs = package_specs(kit)
        finders = [sys.path_hooks[-1](str(folder)) for folder in standard_library()]
        for finder in finders:
            assert isinstance(finder, FileFinder)
            for entry in Path(finder.path).iterdir():
                name = entry.name.partition(".")[0]
                if name.isidentifier() and (spec := finder.find_spec(name)) and spec.loader:
                    self._specs.setdefault(name, spec)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return self._specs.get(name)


def narrow_imports(kit: Kit) -> None:
    sys.meta_path.append(_KnownModules(kit))
    sys.path.clear()
    sys.dont_write_bytecode = True
    for name in [name for name in sys.modules if name.partition(".")[0] == "bot"]:
        del sys.modules[name]
