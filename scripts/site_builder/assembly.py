"""The site's files: the server's own page, told to start the pocket edition, and made installable."""

import base64
import hashlib
import json
import posixpath
import re

from site_builder.archives import Files, read_folder
from site_builder.notices import licences
from site_builder.packs import PACKAGE, make_packs

SERVICE_WORKER = "service-worker.js"
LANGUAGES = ("en", "zh-TW")
NOT_FOR_THE_SITE = re.compile(r"\.d\.ts$|/\.|/classroom/")
"""A class needs a server."""
COLOUR = "#fff4e0"
OWN_FILES_ONLY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'"
HEAD = """<meta http-equiv="Content-Security-Policy" content="{policy}" />
    <script id="packs" type="application/json">{packs}</script>
    <template id="preloads">{preloads}</template>
    <script type="module" async src="pocket/early.js"></script>
    <link rel="modulepreload" href="pocket/host.js" />
    <link rel="modulepreload" href="pocket/python.js" />
    <meta name="referrer" content="same-origin" />
    <meta name="theme-color" content="{colour}" />
    <meta name="apple-mobile-web-app-title" content="Happy Table" />
    <link rel="manifest" href="manifest.en.json" />
    <link rel="apple-touch-icon" href="art/icon-180.png" />
    <title>"""
MAIN = """<link rel="stylesheet" href="pocket/pocket.css" />
    <script id="main-script" type="module" src="pocket/main.js"></script>"""


def page_files() -> Files:
    files = read_folder(PACKAGE / "web")
    return {name: file for name, file in files.items() if not NOT_FOR_THE_SITE.search(f"/{name}")}


def assemble(page: Files) -> Files:
    files, packs = page.copy(), {}
    for name, pack in make_packs().items():
        # Not .gz, which some hosts would send as an encoding, for the browser to undo.
        path = f"python/{name}-{hashlib.sha256(pack).hexdigest()[:12]}.pack"
        kind = "application/wasm" if name == "wasm" else "application/x-tar"
        files[path], packs[name] = pack, {"url": path, "size": len(pack), "type": kind}
    files |= {f"manifest.{language}.json": _manifest(page, language) for language in LANGUAGES}
    files["licences.txt"] = licences()
    preloads = "".join(f'<link rel="modulepreload" href="{name}" />' for name in _modules_of_home(page))
    head = HEAD.format(policy=OWN_FILES_ONLY, colour=COLOUR, packs=json.dumps(packs), preloads=preloads)
    html = _replace(files["index.html"].decode(), "<title>", head)
    html = _replace(html, '<script id="main-script" type="module" src="main.js"></script>', MAIN)
    files["index.html"] = html.encode()

    hashes = {name: _integrity(content) for name, content in sorted(files.items())}
    build = hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]
    for name in (name for name in hashes if name.endswith(".html")):
        files[name], hashes[name] = _replace(files[name].decode(), "{{build}}", build).encode(), build
    del hashes["index.html"], hashes[f"pocket/{SERVICE_WORKER}"]
    definitions = (
        f'const BUILD = "{build}";\nconst FILES = {json.dumps({"": build, **hashes}, indent=2)};\n\n'
    )
    files[SERVICE_WORKER] = definitions.encode() + files.pop(f"pocket/{SERVICE_WORKER}")
    return files


def _modules_of_home(page: Files) -> list[str]:
    modules = ["pocket/index.js", "main.js", "screens/home/index.js"]
    for module in modules:
        for imported in re.findall(
            r'^(?:import|export) [^;]*? from "(\.[^"]+)";', page[module].decode(), re.M
        ):
            if (
                name := posixpath.normpath(posixpath.join(posixpath.dirname(module), imported))
            ) not in modules:
                modules.append(name)
    return modules


def _manifest(page: Files, language: str) -> bytes:
    """With no `id`, it is known by its start, so each language's is the same app, under whatever path."""
    name = json.loads(page[f"pocket/text/{language}.json"])["pocket.name"]
    icons = [
        {"src": f"art/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": name,
        "short_name": name,
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _replace(html: str, old: str, new: str) -> str:
    if html.count(old) != 1:
        raise ValueError(f"a page must have {old} once")
    return html.replace(old, new)
