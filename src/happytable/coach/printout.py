"""A review in words, for a terminal and for a notebook."""

from happytable.coach.types import Decision, Review
from happytable.core import options
from happytable.core.types import Move, to_json
from happytable.support.text import printable

HOUSE_NETWORK = "The chances come from a network trained across house rules, which is less exact for each."


class PrintableReview(Review, frozen=True):
    def __repr__(self) -> str:
        mistakes = sum(decision.verdict == "mistake" for decision in self.decisions)
        return f"<Review {self.game}, {len(self.decisions)} moves, {mistakes} mistaken>"

    def __str__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self)


def as_text(review: Review) -> str:
    paragraphs = [_rules(review), [_verdict(review, decision) for decision in review.decisions]]
    paragraphs += [_player(review, seat) for seat in range(len(review.players))]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def as_html(review: Review) -> str:
    # The pocket edition reviews games too, and has no `html` module.
    from html import escape

    def block(lines: list[str]) -> str:
        text = escape("\n".join(lines))
        return f'<pre style="white-space: pre-wrap">{text}</pre>' if lines else ""

    parts = [f"<p>{escape(line)}</p>" for line in _rules(review)]
    for seat in range(len(review.players)):
        heading, *lines = _player(review, seat)
        parts.append(f"<p><b>{escape(heading)}</b></p>{block(lines)}")
    verdicts = block([_verdict(review, decision) for decision in review.decisions])
    return f"<div>{''.join(parts)}<details><summary>Every move</summary>{verdicts}</details></div>"


def _rules(review: Review) -> list[str]:
    if not review.options:
        return []
    line = f"Judged with {', '.join(options.as_text(review.options))}."
    return [f"{line} {HOUSE_NETWORK}" if review.network == "house" else line]


def _player(review: Review, seat: int) -> list[str]:
    costliest, habits = review.costliest[seat], review.habits[seat] if review.habits else []
    found = "costliest decisions" if costliest else "costly habits" if habits else "no clear mistake"
    lines = [f"{_name(review, seat)}: {found}", *(_verdict(review, decision) for decision in costliest)]
    for habit in habits:
        cost = f"moves {', '.join(map(str, habit.numbers))} cost {_points(habit.cost)} in all"
        lines += [f"  {habit.text}: {cost}. The costliest:", _verdict(review, habit.worst)]
    if decided := sum(each.move.seat == seat and each.decided is not None for each in review.decisions):
        lines.append(f"  moves made when the game was already decided: {decided}")
    if review.racers:
        lines.append(f"  {review.racers[seat].summary(review.timed)}")
    return lines


def _verdict(review: Review, decision: Decision) -> str:
    move, better = decision.move, decision.better
    verdict = "a close call" if better and decision.verdict == "fine" else decision.verdict
    line = f"{decision.number:4} {_name(review, move.seat)}: {_said(review, move)} - {verdict}"
    if better is None or decision.reason is None:
        return f"{line}, but the game was all but {decision.decided}" if decision.decided else line
    return f"{line}; {_said(review, better)} adds {_points(decision.cost)}. {printable(decision.reason.text)}"


def _points(chance: float) -> str:
    return f"{chance * 100:.{int(chance < 0.015)}f} points of winning chance"


def _said(review: Review, move: Move) -> str:
    words = [move.type]
    for field, value in to_json(move).items():
        if field == "to":
            words.append(f"to {_name(review, value)}")
        elif field not in ("seat", "type"):
            words.append("+".join(value) if isinstance(value, list) else str(value or "?"))
    return " ".join(words)


def _name(review: Review, seat: int) -> str:
    return printable(review.players[seat])
