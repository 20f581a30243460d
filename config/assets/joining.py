"""Joins a stylesheet or a script with all that it imports, so that a page asks for few files.

The sources are plain CSS and ES modules, which also work unjoined, as under `runserver`.
"""

import re
from collections.abc import Callable, Iterator
from posixpath import dirname, join, normpath
from urllib.parse import quote

Read = Callable[[str], str]  # a source, by its name under static/

_CSS_IMPORT = re.compile(r'^@import "(\.[^"]+)";$', re.MULTILINE)
_CSS_PICTURE = re.compile(r'url\("(\.[^"]+\.svg)"\)')
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (?:(?=(?:(?:async )?function|const|class) (\w+))|\{ (\w+) \};)", re.MULTILINE
)
_UNJOINED = re.compile(r"^(?:import|export|await)\b.*", re.MULTILINE)


def join_styles(name: str, read: Read) -> str:
    """Puts each imported stylesheet, and each SVG picture, in place of its address."""

    def picture(found: re.Match[str]) -> str:
        svg = read(_beside(name, found[1])).strip()
        return f'url("data:image/svg+xml,{quote(svg, safe=" =:/,")}")'

    text = _CSS_PICTURE.sub(picture, read(name))
    return _CSS_IMPORT.sub(lambda found: join_styles(_beside(name, found[1]), read), text)


def join_scripts(name: str, read: Read) -> str:
    """A module that two of a page's scripts import still runs once, as it would unjoined."""
    if not _IMPORT.search(source := read(name)):
        return source
    modules = dict.fromkeys(_in_running_order(name, read))
    parts = (_as_function(module, read(module)) for module in modules)
    return "const modules = (globalThis.joinedModules ??= {});\n" + "".join(parts)


def _in_running_order(name: str, read: Read, importers: tuple[str, ...] = ()) -> Iterator[str]:
    if name in importers:
        raise ValueError(f"Scripts can't import in a circle: {' → '.join([*importers, name])}")
    for _, path in _IMPORT.findall(read(name)):
        yield from _in_running_order(_beside(name, path), read, (*importers, name))
    yield name


def _as_function(name: str, source: str) -> str:
    def bind(found: re.Match[str]) -> str:
        names, module = found[1], _beside(name, found[2])
        return f'const {names.replace(" as ", ": ")} = modules["{module}"];' if names else ""

    exported = ", ".join(map("".join, _EXPORT.findall(source)))
    body = _EXPORT.sub("", _IMPORT.sub(bind, source))
    if line := _UNJOINED.search(body):
        raise ValueError(f"{name} can't be joined, since it has: {line[0]}")
    return f'modules["{name}"] ??= (() => {{\n{body}\nreturn {{ {exported} }};\n}})();\n'


def _beside(name: str, path: str) -> str:
    return normpath(join(dirname(name), path))
