import signal
import socket
import subprocess
import sys
from importlib.resources import files

import psutil
import pytest

from happytable.server import listening
from tests.support.command import error_line, serving
from tests.support.games import PAGE_SOURCE
from tests.support.wire import Wire, get, new_table, solo, token_of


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


def test_a_busy_default_port_gives_way_to_the_next_but_a_chosen_one_is_an_error(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", port)
        with listening.listen("127.0.0.1", None) as taken:
            assert port < taken.getsockname()[1] < port + listening.PORTS_TRIED
        assert "in use" in error_line("serve", "--host", "127.0.0.1", "--port", port, "--data", tmp_path)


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
