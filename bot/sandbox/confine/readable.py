"""The only files that a run may read: Python's library, the system's, and the named packages."""

import site
import sys
import sysconfig
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path

from bot.sandbox.kits import Kit

_WHEEL_LIBRARIES = ("numpy.libs", "scipy.libs", "scikit_learn.libs", "pandas.libs", "pillow.libs")
_SYSTEM_FILES = ("/etc/ld.so.cache", "/usr/share/zoneinfo")


def package_specs(kit: Kit) -> dict[str, ModuleSpec]:
    return {name: spec for name in kit.packages if (spec := find_spec(name))}


def standard_library() -> list[Path]:
    folders = sysconfig.get_path("stdlib"), sysconfig.get_config_var("DESTSHARED")
    bundled = Path(sysconfig.get_path("stdlib"), "lib-dynload")
    return list(dict.fromkeys(p.resolve() for p in (*map(Path, folders), bundled) if p.is_dir()))


def readable_paths(kit: Kit) -> list[Path]:
    private = _private_folders()
    shared = {*standard_library(), *_shared_library_folders()}
    paths = {path for folder in shared for path in _without(private, folder)}
    paths.update(map(Path, _SYSTEM_FILES))
    for spec in package_specs(kit).values():
        for location in map(Path, spec.submodule_search_locations or [str(spec.origin)]):
            paths.update([location, *map(location.with_name, _WHEEL_LIBRARIES)])
    return sorted({path.resolve() for path in paths if path.exists()})


def _private_folders() -> set[Path]:
    installed = site.getsitepackages([sys.prefix, sys.base_prefix])
    folders = {Path(folder).resolve() for folder in (*sys.path, *installed)}
    return folders - set(standard_library()) | {Path(__file__).resolve().parents[2]}


def _shared_library_folders() -> set[Path]:
    """Where libc and libffi came from: the other libraries of Python's extensions lie there."""
    mapped = (
        Path(line.split(maxsplit=5)[-1])
        for line in Path("/proc/self/maps").read_text().splitlines()
    )
    return {path.parent for path in mapped if path.name.startswith(("libc.", "libc-", "libffi."))}


def _without(private: set[Path], folder: Path) -> Iterator[Path]:
    """Landlock cannot exclude, so a folder with a private one inside is granted entry by entry."""
    if folder in private:
        return
    if not any(folder in path.parents for path in private):
        yield folder
        return
    for entry in folder.iterdir():
        if not entry.is_symlink():
            yield from _without(private, entry)
