"""Building the page's source for a test: some of its modules alone, or a changed copy of the whole."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.games import PAGE_SOURCE, ROOT

sys.path.append(str(ROOT / "scripts"))
from page_builder import esbuild


def bundle(entry, *options):
    files = esbuild(ROOT, entry, "--minify=false", "--entry-names=bundle", "--loader:.css=empty", *options)
    return files["bundle.js"]


def modules(*paths):
    """A script that puts all that these modules of the page export into `window.lib`."""
    with TemporaryDirectory() as folder:
        entry = Path(folder, "entry.ts")
        entry.write_text("".join(f'export * from "{(PAGE_SOURCE / path).as_posix()}";' for path in paths))
        return bundle(entry, "--format=iife", "--global-name=window.lib").decode()


def changed_copy(root, changes):
    """Makes `root` a checkout to build from. By path, `changes` has functions of the files' texts."""
    shutil.copytree(PAGE_SOURCE, root / "page")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, root)
    for name, change in changes.items():
        file = root / "page" / name
        text = file.read_text("utf-8")
        assert change(text) != text
        file.write_text(change(text), "utf-8")
    return root
