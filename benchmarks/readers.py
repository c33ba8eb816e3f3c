"""A reader against three of turkey's experts, which is a game that the arena cannot play.

The reader runs a copy of the expert on each rival's own observation, and so knows each exact mix. It tries
its picks against all of theirs, and makes the best. It names diets and chooses portions as the expert does.
"""

import numpy as np

import happytable as ht
from happytable.games.turkey.bots import observed_batches, picking
from happytable.games.turkey.bots.expert import PLAYOUTS
from happytable.games.turkey.bots.search import Search

PLAYERS = 4


def reader_against_experts(seed: int) -> float:
    """The reader's share of the win."""
    match, reader = ht.Match.new("turkey", PLAYERS, seed), seed % PLAYERS
    own_expert, rivals = (ht.make_bot("turkey", "expert", each) for each in (seed, seed + 1))
    while match.result is None:
        # A copy can be asked for a rival's mix only until that rival has picked.
        seat = reader if reader in match.to_move else match.to_move[0]
        seen = match.observe(seat)
        if seat == reader and seen.view.phase == "pick":
            match.play(_best_pick(match, seat))
        else:
            match.play((own_expert if seat == reader else rivals).choose(seen))
    return (reader in match.result.winners) / len(match.result.winners)


def _best_pick(match: ht.Match, seat: int) -> ht.Move:
    now = observed_batches.present(match.observe(seat))
    picks = np.indices([now.pick_count] * PLAYERS).reshape(PLAYERS, -1)
    chances = [
        Search(match.observe(rival), PLAYOUTS, np.random.default_rng(0)).mix()[picks[rival]]
        for rival in range(PLAYERS)
        if rival != seat
    ]
    worth = np.bincount(picks[seat], np.prod(chances, axis=0) * picking.payoffs(now, picks)[seat, 0])
    return match.legal_moves(seat)[int(worth.argmax())]
