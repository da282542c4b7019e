"""Brings a list back from a backup, without losing the one that is here."""

from itertools import chain, count

from unpuzzle.core.atomic import write_beside
from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.text import decode_text
from unpuzzle.lexicon import names
from unpuzzle.lexicon.formats.stored import require_known_format
from unpuzzle.lexicon.user_lists.mine import merge_lines
from unpuzzle.lexicon.user_lists.write_lock import writing_lists


def restore_list(given: str, content: bytes, replace: bool) -> str:
    """Says what it did, if anything. `mine` is merged, and another that differs gets a new name."""
    name = names.require_name(given)
    if name in names.BUILT_IN:
        raise InputError(f"{quoted(name)} is built in")
    require_known_format(content[:100].decode("latin-1"), "it")
    if name == names.MINE and not replace:
        added = merge_lines(decode_text(content, "it", "utf-8").content)
        return f"restored {plural(added, 'word')} to mine" if added else ""
    others = (f"{name[:30].rstrip()} {number}" for number in count(2))
    paths = map(names.path_of, chain([name], others))
    with writing_lists():
        path, is_new = write_beside(paths, content, replace=replace)
    if not is_new:
        return ""
    kept_as = names.name_for_file(path)
    return f"restored the list {name}" + f" as {kept_as}, as the one here differs" * (
        kept_as != name
    )
