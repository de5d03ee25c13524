"""The client's style sheets, each with those that it imports in their place."""

import posixpath
import re
from collections.abc import Mapping

from rcssmin import cssmin

_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)


def joined_sheets(sources: Mapping[str, str]) -> dict[str, str]:
    """Both are by path, such as `styles/base.css`."""

    def whole(path: str) -> str:
        folder = posixpath.dirname(path)
        return _IMPORT.sub(lambda at: whole(posixpath.normpath(f"{folder}/{at[1]}")), sources[path])

    return {path: cssmin(whole(path)) for path in sources}
