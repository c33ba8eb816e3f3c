import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from importlib.resources import files

import psutil
import pytest

from happytable.server import ports, service
from happytable.table.games.registry import PLUGINS
from tests.support.command import error_line, serving
from tests.support.games import PAGE_SOURCE
from tests.support.wire import Wire, get, new_table, post, solo, token_of


def test_it_prints_a_qr_code_and_stops_cleanly_on_ctrl_c_with_no_token_in_its_output(tmp_path):
    with serving(tmp_path, "--port", 0, "--public-url", "http://192.168.1.5:8088") as server:
        assert "same Wi-Fi: http://192.168.1.5:8088/" in server.greeting
        assert len(server.greeting.splitlines()) > 15
        assert get(server.url, "healthz").status_code == 200
        wire = solo(server.url)
        server.send_signal(signal.SIGINT)
        told, complaints = server.communicate(timeout=20)
        assert (server.returncode, complaints) == (0, "")
        assert token_of("a") not in told
        wire.close()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGHUP")
def test_closing_the_terminal_is_a_clean_stop(tmp_path):
    with serving(tmp_path, "--port", 0) as server:
        solo(server.url)
        server.stdout.close()
        for _ in ("the terminal", "its shell"):
            server.send_signal(signal.SIGHUP)
        assert (server.wait(60), server.stderr.read()) == (0, "")
    assert [file.name for file in tmp_path.glob("*sqlite3*")] == ["happytable.sqlite3"]


def is_running(process):
    """An orphan that has ended stays a zombie where nothing reaps it."""
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_an_acknowledged_move_survives_kill_9_and_the_workers_go_too(tmp_path):
    with serving(tmp_path, "--port", 0) as server:
        wire = Wire(server.url, new_table(server.url))
        wire.do("sit", name="a", face="cat")
        wire.do("configure", settings={"first": 0, "hints": True})
        wire.do("start")
        wire.do("hint", seat=0)
        assert wire.move() is None
        workers = psutil.Process(server.pid).children()
    assert workers
    for _ in range(600):
        _, workers = psutil.wait_procs(workers, timeout=0.1)
        if not any(map(is_running, workers)):
            break
    assert not any(map(is_running, workers))
    with serving(tmp_path, "--port", 0) as server:
        assert Wire(server.url, wire.code).until("play")["view"]["farm"]["phase"] == "pick"


def test_each_start_prints_a_key_of_its_own_and_hides_it_from_other_accounts(tmp_path):
    keys = []
    for _ in range(2):
        with serving(tmp_path, "--port", 0, umask=0) as server:
            keys.append(re.search(r"#computer=(\w{32})\n", server.greeting)[1])
            here = [post(server.url, "computer", {"key": key}).json()["here"] for key in keys]
            assert (tmp_path / "running.json").stat().st_mode & 0o077 == 0
    assert here == [False, True]


def test_a_chosen_port_that_is_busy_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert "in use" in error_line("serve", "--host", "127.0.0.1", "--port", port, "--data", tmp_path)


def started_at(folder, port=None):
    with closing(service.Service(PLUGINS, folder, "127.0.0.1", port, None)) as started:
        return started.address.port, started.address.taken_port


@pytest.fixture
def default_port(monkeypatch):
    """Another program's socket, on the port that a new folder tries first."""
    monkeypatch.setattr(service, "App", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(ports, "DEFAULT_PORT", busy.getsockname()[1])
        yield busy


def test_the_port_is_kept_and_so_is_its_stand_in(tmp_path, default_port):
    usual, taken = started_at(tmp_path)
    assert (usual > ports.DEFAULT_PORT, taken) == (True, None)
    with socket.create_server(("127.0.0.1", usual)):
        other, taken = started_at(tmp_path)
        assert (other > usual, taken) == (True, usual)
        default_port.close()
        assert started_at(tmp_path) == (other, usual)
    assert started_at(tmp_path, 0)[1] is None
    assert started_at(tmp_path) == (usual, None)


@pytest.mark.parametrize("text", [b"", b"\xff", b"{}", b"[0]", b"[70000]", b'["80"]', b"[[]]"])
def test_a_damaged_list_of_ports_is_begun_again(tmp_path, default_port, text):
    (tmp_path / ports.FILE_NAME).write_bytes(text)
    port, taken = started_at(tmp_path)
    assert (ports.KeptPorts(tmp_path).usual, taken) == (port, None)


def test_it_says_when_the_usual_port_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        with socket.create_server(("127.0.0.1", 0)) as free:
            kept = [each.getsockname()[1] for each in (busy, free)]
        (tmp_path / ports.FILE_NAME).write_text(str(kept))
        with serving(tmp_path) as server:
            assert f"Another program has the usual port, {kept[0]}," in server.greeting


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--port", "x"], "--port"),
        (["--public-url", "example.org"], "must be like"),
        (["--data", __file__], "cannot keep"),
    ],
)
def test_mistakes(tmp_path, arguments, reason):
    assert reason in error_line("--host", "127.0.0.1", "--data", tmp_path, *arguments)


def test_playing_imports_no_extra_and_not_even_numpy():
    modules = "happytable.cli, happytable.server.listening, happytable.table.games.registry"
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {
        "numpy",
        "scipy",
        "matplotlib",
        "pettingzoo",
        "pyspiel",
        "distributed",
        "happytable.rl",
    }


def test_the_window_has_the_pages_icon():
    icon = files("happytable.desktop") / "icon.png"
    assert icon.read_bytes() == (PAGE_SOURCE / "lib/art/icon-192.png").read_bytes()
