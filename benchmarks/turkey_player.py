"""A player of turkey at a real page, who answers each question as soon as it is drawn."""

from collections.abc import Callable
from typing import Any

from happytable.core.types import Move, Observation
from happytable.games.turkey.moves import Pick

QUESTION = ".option, .pickable[aria-disabled=false]"
# A controlled clock stands still for `deciding`.
ANSWER = """(question) => {
  let answering = false;
  async function look() {
    if (answering) return;
    answering = true;
    while (document.querySelector(question)) {
      window.deciding = decide().then(([selector, n]) => document.querySelectorAll(selector)[n].click());
      await deciding;
      await new Promise(requestAnimationFrame);
    }
    answering = false;
  }
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  look();
}"""


def answer_at_once(
    page: Any, observe: Callable[[], Observation], choose: Callable[[Observation], Any]
) -> None:
    """The two functions are called only while Playwright is waiting for something."""

    def decide() -> tuple[str, int]:
        move: Move = choose(seen := observe())
        if isinstance(move, Pick):
            return f".pickable[aria-keyshortcuts='{move.coop or 0}']", 0
        return ".option", seen.legal_moves.index(move)

    page.expose_function("decide", decide)
    page.evaluate(ANSWER, QUESTION)
