"""Turkey as a sequential game: picks are hidden and made in seat order, and cards are drawn as dealt."""

from random import Random

from happytable.games.turkey.bots.card_counting import undealt
from happytable.games.turkey.encoding import action_of
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.pieces import FEEDS, LAST_CARDS, SLAUGHTER, Options, Setup
from happytable.rl.openspiel.sequential import Odds, SequentialPlay

_CARDS = (*FEEDS, SLAUGHTER)


class SequentialTurkey(SequentialPlay):
    game = TURKEY
    outcomes = len(_CARDS)

    @staticmethod
    def max_length(options: Options) -> int:
        # A round has a diet, five picks and four portions at most.
        return (options.deck_size // options.coops + 1) * 10

    def odds(self) -> Odds:
        if self.play is None:
            return self.odds_of_seats()
        if self.play.state.phase != "deal":
            return []
        left, feed = self.play.state.cards_left, undealt(self.play.events, self.options)
        slaughter = 1 / left if left <= LAST_CARDS else 0
        odds = [(index, (1 - slaughter) * count / (left - 1)) for index, count in enumerate(feed) if count]
        return [*odds, (len(FEEDS), slaughter)] if slaughter else odds

    def mover(self) -> int | None:
        return next(iter(self.play.state.to_move()), None) if self.play else None

    def apply_chance(self, outcome: int) -> None:
        if self.play is None:
            self.begin(Setup(outcome, ()))
        else:
            self.play.events += self.play.state.deal(_CARDS[outcome])

    def name_outcome(self, outcome: int) -> str:
        return f"deal {_CARDS[outcome]}" if self.play or outcome >= self.players else f"P{outcome} starts"

    def resample_history(self, seat: int, rng: Random) -> list[int]:
        """Cards are drawn only as they are dealt, so this round's picks are all that is hidden."""
        if self.play is None or self.play.state.phase != "pick" or not (picked := len(self.play.state.picks)):
            return self.history.copy()
        sampled = self.sample(seat, rng)
        view = self.game.view(sampled.state, seat)
        return [*self.history[:-picked], *(action_of(pick, view) for pick in sampled.moves[-picked:])]
