"""Python for the browser, in a few packs: only what the table needs, and compiled.

Pyodide's standard library comes as source, and compiling that is most of a stock start.
"""

import gzip
import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import ROOT

from site_builder.archives import Files, read_folder, read_tar, read_zip, write_folder, write_tar
from site_builder.downloads import CACHE, MSGSPEC, NUMPY, PYODIDE, fetch, program

HERE = Path(__file__).parent
PACKAGE = ROOT / "src" / "happytable"
NOT_FOR_A_BROWSER = re.compile(
    r"(classroom|cli|desktop|lab|rl|server|page)/|requests/(classes|sharing)|__main__|bot_loading"
    r"|games/\w+/(clock|encoding|gift_routes|sampling|study|bots/batch_bots|bots/greedy)\.py"
)
UNUSED_IN_THE_LIBRARY = re.compile(
    r"""(
      _markupbase | _pydatetime | _pyio | _pyrepl | argparse | bdb | cProfile | cmd | compileall |
      configparser | csv | doctest | email | filecmp | fileinput | ftplib | getopt | getpass | gettext |
      gzip | html | http | imaplib | importlib/metadata | logging/config | logging/handlers | mailbox |
      mimetypes | modulefinder | multiprocessing | netrc | optparse | pdb | pickletools | plistlib |
      poplib | profile | pstats | pyclbr | pydoc | pyodide/console | pyodide/http | quopri | rlcompleter
      | shelve | smtplib | socketserver | sqlite3 | stringprep | symtable | tabnanny | tarfile | timeit
      | tomllib | trace | tracemalloc | unittest | urllib/request | urllib/robotparser | wave | wsgiref
      | xml | xmlrpc | zipapp | zoneinfo
      | asyncio/(__main__|proactor_events|tools|windows_\w+) | concurrent/futures/process
      | ctypes/(_aix|macholib|wintypes)
      | encodings/(?!__init__|aliases|ascii|cp437|latin_1|raw_unicode_escape|unicode_escape|utf_)\w+
    )[./]""",
    re.VERBOSE,
)
UNUSED_IN_NUMPY = re.compile(
    r"numpy/(_pyinstaller|f2py|fft|ma|polynomial|testing|random/_examples|(.+/)?tests)/|numpy/conftest|.*_tests\."
)


def stock_pyodide() -> Files:
    return {
        name.removeprefix("package/"): file for name, file in read_tar(fetch(PYODIDE).read_bytes()).items()
    }


def make_packs() -> dict[str, bytes]:
    """By the names that page/editions/offline knows them by."""
    ours = {
        f"site-packages/happytable/{name}": content
        for name, content in read_folder(PACKAGE).items()
        if name.endswith((".py", ".npz")) and not NOT_FOR_A_BROWSER.match(name)
    }
    return {
        "wasm": _cached("wasm", lambda: stock_pyodide()["pyodide.asm.wasm"]),
        "pyodide": _cached("pyodide", _pyodide),
        "library": _cached("library", lambda: _compiled(_library(), optimize=2)),
        "numpy": _cached("numpy", lambda: _compiled(_numpy(), optimize=2)),
        "happytable": _cached("happytable", lambda: _compiled(ours, optimize=0), ours),
    }


def _cached(name: str, make: Callable[[], bytes], inputs: Files | None = None) -> bytes:
    """The pins and the recipe are inputs too."""
    recipe = {path.name: path.read_bytes() for path in sorted(HERE.glob("*.*"))}
    digest = hashlib.sha256(repr((recipe, inputs)).encode()).hexdigest()[:16]
    pack = CACHE / f"{name}-{digest}.pack"
    if not pack.exists():
        print(f"Packing {name}.", file=sys.stderr, flush=True)
        # The same files always make the same bytes, so a new version's visitors fetch only what has changed.
        content = gzip.compress(make(), mtime=0)
        for earlier in CACHE.glob(f"{name}-*.pack"):
            earlier.unlink()
        pack.with_suffix(".part").write_bytes(content)
        pack.with_suffix(".part").replace(pack)
    return pack.read_bytes()


def _pyodide() -> bytes:
    stock = stock_pyodide()
    # With no packages listed, Pyodide has nothing that it could fetch from elsewhere.
    stock["pyodide-lock.json"] = json.dumps(
        json.loads(stock["pyodide-lock.json"]) | {"packages": {}}
    ).encode()
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"
    return write_tar({name: stock[name] for name in names})


def _library() -> Files:
    standard = read_zip(stock_pyodide()["python_stdlib.zip"])
    used = {name: content for name, content in standard.items() if not UNUSED_IN_THE_LIBRARY.match(name)}
    return used | _installed(read_zip(fetch(MSGSPEC).read_bytes()))


def _numpy() -> Files:
    wheel = read_zip(fetch(NUMPY).read_bytes())
    return _installed({name: content for name, content in wheel.items() if not UNUSED_IN_NUMPY.match(name)})


def _installed(wheel: Files) -> Files:
    return {
        f"site-packages/{name}": content for name, content in wheel.items() if name.endswith((".py", ".so"))
    }


def _compiled(files: Files, optimize: int) -> bytes:
    """Bytecode belongs to one version of Python, so Pyodide itself makes it, under Node."""
    with TemporaryDirectory() as temporary:
        pyodide, sources = Path(temporary, "pyodide"), Path(temporary, "sources")
        write_folder(pyodide, stock_pyodide())
        write_folder(sources, files)
        command = [program("node"), str(HERE / "compile.mjs"), str(pyodide), str(sources), str(optimize)]
        if subprocess.run(command).returncode:
            sys.exit("Compiling failed; see above.")
        compiled = read_folder(sources)
    return write_tar({name: content for name, content in compiled.items() if not name.endswith(".py")})
