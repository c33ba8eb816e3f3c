"""The configuration in docs/hosting.md, as it is printed there: TLS and a sub-path."""

import getpass
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.games import ROOT
from tests.support.laid import finish
from tests.support.person import play_a_few_moves
from tests.support.served import Served

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@contextmanager
def nginx(folder, listener, upstream):
    assert NGINX, "this test needs nginx"
    certificate = ["-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", "-keyout", "key", "-out", "crt"]
    subprocess.run(["openssl", "req", "-x509", *certificate], cwd=folder, check=True, capture_output=True)
    location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.S)[1]
    scratch = "".join(
        f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"""
        daemon off; user {getpass.getuser()}; pid pid; events {{}}
        http {{ access_log access.log; {scratch}
          server {{ listen 127.0.0.1:{listener.getsockname()[1]} ssl;
            ssl_certificate crt; ssl_certificate_key key;
            {location.replace("8088", str(upstream))} }} }}""")
    # nginx takes over a socket that is already listening, so there is no start-up to wait for.
    inherit = {"env": {"NGINX": f"{listener.fileno()};"}, "pass_fds": [listener.fileno()]}
    with subprocess.Popen(
        [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "errors.log"], **inherit
    ) as process:
        try:
            yield
        finally:
            process.terminate()


def test_a_game_through_nginx(tmp_path, person):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"https://localhost:{listener.getsockname()[1]}/games/"
        with Served(tmp_path / "data", public_url=url) as server, nginx(tmp_path, listener, server.port):
            me = person(ignore_https_errors=True)
            me.open_table(url.rstrip("/"), "turkey")
            me.sit("Ada")
            assert me.page.locator(".address").get_attribute("href").startswith(f"{url}?t={me.code}")
            me.start()
            play_a_few_moves(server, [me])
            finish(server, [me])
            token = me.page.evaluate("JSON.parse(localStorage['happytable.token'])")
            me.page.goto("about:blank")
    log = (tmp_path / "access.log").read_text()
    assert "/games/api/new_table" in log
    assert token not in log
