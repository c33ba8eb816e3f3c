"""A real page and a real table on one controlled clock, which jumps to whichever has the next thing to do.

The page's timers and frames follow that clock, with 60 frames a second. Computing and messages take no time.
"""

import json
from dataclasses import replace
from typing import Any

from happytable.table.codes import device_of, new_code
from happytable.table.connections import Connection
from tests.support.virtual import Page, VirtualTable

# The clock is taken over when the page opens its socket.
CONTROL = """() => {
  const FRAME_MS = 1000 / 60;
  const [timers, sent, clearRealTimeout] = [new Map(), [], clearTimeout.bind(window)];
  let [now, began, ids, socket] = [0, 0, 1e6, null];
  const callAt = (at, act) => (timers.set(++ids, { at, act }), ids);
  const nextTask = () => new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  });
  const settle = () => nextTask().then(() => window.deciding);
  window.connected = new Promise((done) => {
    window.WebSocket = class {
      static OPEN = 1;
      readyState = 1;
      constructor() {
        [socket, now] = [this, (began = Math.ceil(performance.now()))];
        requestAnimationFrame(done);
        performance.now = () => now;
        window.setTimeout = (act, ms = 0) => callAt(now + Math.max(ms, 0), act);
        window.clearTimeout = (id) => timers.delete(id) || clearRealTimeout(id);
        window.requestAnimationFrame = (act) =>
          callAt(began + (Math.floor((now - began) / FRAME_MS + 1e-6) + 1) * FRAME_MS, act);
      }
      send = (text) => sent.push(text);
      close() {}
    };
  });
  window.runFor = async (news, ms) => {
    const from = now;
    for (const data of news) socket.onmessage({ data });
    for (await settle(); !sent.length; await settle()) {
      const [id, next] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      now = Math.min(next?.at ?? Infinity, from + ms);
      if (!next || next.at > now) break;
      timers.delete(id);
      next.act(now);
    }
    return [now - from, sent.splice(0)];
  };
}"""


class _Socket(Page):
    """It keeps the table's notices for the real page."""

    def __init__(self, table: Any, device: str) -> None:
        self.table, self.connection, self.news = table, Connection(device), list[str]()

    def send(self, data: bytes) -> None:
        self.news.append(data.decode())


class Lockstep:
    """Make it at Home. Its table stands in for the first that a server with this seed makes."""

    def __init__(self, page: Any, game: str, seed: int, token: str) -> None:
        self._page, self._device = page, device_of(token)
        table: Any = VirtualTable(game, seed, self._device)
        table.CODE, table.PAGE = new_code(table.environment.rng), _Socket
        build = page.evaluate("document.documentElement.dataset.build")
        table.environment = replace(table.environment, build=build)
        table.restart()
        self.table = table
        page.evaluate(CONTROL)

    def run_until(self, expression: str, max_seconds: float) -> None:
        self._page.evaluate("connected")
        socket, clock = self.table.open(self._device), self.table.clock
        step, ends = f"async (how) => [...await runFor(...how), {expression}]", clock.time + max_seconds
        while clock.time < ends:
            news, socket.news = socket.news, []
            due = clock._calls[0][0]
            ms, sent, done = self._page.evaluate(step, [news, max(due - clock.time, 0) * 1000])
            if done:
                return
            if sent:
                clock.run_for(ms / 1000)
            else:
                clock.run_next()
            for text in sent:
                socket.say(json.loads(text))
        raise TimeoutError(expression)
