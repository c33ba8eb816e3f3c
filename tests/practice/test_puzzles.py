"""Win in One, judged through `Match` and without the search's own proof."""

from collections import Counter
from datetime import date, timedelta

import pytest

import happytable as ht
from happytable.core.records import write_record
from happytable.practice.exercises import Wanted
from happytable.practice.turkey.ideas import IDEAS
from happytable.practice.turkey.puzzles import laid_out, make_puzzle
from happytable.practice.turkey.search import find_puzzle
from tests.support.puzzles import every_way, habits_shares, points, rivals_picks, sure_wins

SOLVER = 0


def loaded(found):
    """A record is refused unless its deal and each of its moves are lawful."""
    return ht.Match.from_record(ht.to_json(write_record(found.played)))


def winners_counting_from(farmer, fed):
    """The end of the game, written out again from the rules."""
    nearest_first = [(farmer + step) % len(fed.fat) for step in range(len(fed.fat))]
    heaviest, second, *_ = sorted(nearest_first, key=lambda seat: -len(fed.piles[seat]))
    slaughtered = max(
        nearest_first, key=lambda seat: fed.fat[seat] + 2 * (seat == heaviest) + (seat == second)
    )
    scores = {seat: points(pile) for seat, pile in enumerate(fed.piles) if seat != slaughtered}
    return [seat for seat, score in scores.items() if score == max(scores.values())]


def full_sets(pile):
    counts = Counter(pile)
    return min(counts.values()) if len(counts) == 5 else 0


def ideas_true_of(match, ways, answer):
    view, right = match.observe(SOLVER).view, ways[answer]
    mine, sharers = view.piles[SOLVER], [seat for seat, coop in rivals_picks(match).items() if coop == answer]
    earned = max(points(way.fed.piles[SOLVER]) for way in right)
    richer = [way for each in ways.values() for way in each if points(way.fed.piles[SOLVER]) > earned]
    ties = [
        any(winners_counting_from(seat, way.fed) != [SOLVER] for seat in range(len(view.fat)))
        for way in right
    ]
    if any(ties):
        return {"tie"} if all(ties) else set()
    if answer is None:
        return {"diet"} if view.diet in mine else set()

    def is_denied(rival):
        """It would have beaten a richer solver, and now survives with fewer points."""
        left_with = max(points(way.fed.piles[rival]) for way in right)
        return all(way.result.slaughtered != rival for way in right) and any(
            rival in way.result.winners
            and way.result.slaughtered != SOLVER
            and way.result.scores[rival] > left_with
            for way in richer
        )

    truths = {
        "set": not (sharers or richer)
        and all(full_sets(w.fed.piles[SOLVER]) > full_sets(mine) for w in right),
        "share": sharers and richer and all(way.result.slaughtered == SOLVER for way in richer),
        "deny": any(map(is_denied, sharers)),
    }
    return {idea for idea, true in truths.items() if true}


def assert_the_page_tells_the_truth(puzzle):
    """What a win's explanation claims must be there to see in the six answers."""
    (right,) = [each for each in puzzle.answers if each.verdict == "won"]
    mine = right.fed.turkeys[SOLVER]
    assert bool(puzzle.tie) == (puzzle.idea == "tie")
    assert puzzle.denied or puzzle.idea != "deny"
    if puzzle.tie:
        weights = [len(turkey.pile) for turkey in right.fed.turkeys]
        values = right.result.fat if puzzle.tie.of == "fat" else weights
        assert puzzle.tie.seats == [seat for seat, value in enumerate(values) if value == puzzle.tie.at]
        assert len(puzzle.tie.seats) > 1
    for rival in puzzle.denied:
        assert puzzle.picks[rival - 1] == right.coop
        assert any(each.result.scores[rival] > right.result.scores[rival] for each in puzzle.answers)
    if puzzle.idea == "share":
        assert len(mine.pile) < len(puzzle.farm.turkeys[SOLVER].pile) + len(puzzle.farm.coops[right.coop - 1])
        for other in puzzle.answers:
            instead = other.fed.turkeys[SOLVER]
            if other.verdict == "slaughtered":
                assert len(instead.pile) > len(mine.pile)
            elif other is not right:
                assert instead.points < mine.points


@pytest.mark.parametrize("days", [150, pytest.param(500, marks=pytest.mark.release)])
def test_daily_puzzles_each_have_one_winning_pick_and_a_true_label_and_no_habit_solves_them(days):
    """It is one test so that the puzzles are found once, however the tests are shared out."""
    solved, ideas, positions = [], Counter(), set()
    for day in range(days):
        found = find_puzzle(seed := (date(2026, 1, 1) + timedelta(day)).isoformat())
        match = loaded(found)
        assert (match.to_move, match.options) == ([SOLVER], {"open_piles": True}), seed
        ways = every_way(match)
        (answer,) = sure_wins(ways, SOLVER)
        assert [each.coop for each in laid_out(found).answers if each.verdict == "won"] == [answer], seed
        wrong = [way for coop, each in ways.items() if coop != answer for way in each]
        assert all(way.result.winners != [SOLVER] for way in wrong), seed
        assert all(winners_counting_from(way.fed.farmer, way.fed) == way.result.winners for way in wrong), (
            seed
        )
        assert ideas_true_of(match, ways, answer) == {found.idea}, seed
        assert_the_page_tells_the_truth(laid_out(found))
        solved.append((match, ways))
        ideas[found.idea] += 1
        positions.add(str(match.observe(SOLVER).view.piles))
    assert len(positions) == days
    assert min(ideas[idea] for idea in IDEAS) > 0.14 * days
    assert {name: share for name, share in habits_shares(solved).items() if share > 0.35} == {}


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_page_is_shown_the_position_and_each_pick_as_the_engine_plays_it(seed):
    found = find_puzzle(seed)
    puzzle, match = laid_out(found), loaded(found)
    view, ways = match.observe(SOLVER).view, every_way(match)
    assert (puzzle.diet, puzzle.picks) == (view.diet, list(rivals_picks(match).values()))

    def shows(farm, view):
        turkeys = [(pile, points(pile), fat) for pile, fat in zip(view.piles, view.fat, strict=True)]
        shown = [(turkey.pile, turkey.points, turkey.fat) for turkey in farm.turkeys]
        return ht.to_json([farm.coops, farm.farmer, shown]) == ht.to_json([view.coops, view.farmer, turkeys])

    assert shows(puzzle.farm, view)
    assert [answer.coop for answer in puzzle.answers] == [1, 2, 3, 4, 5, None]
    for answer in puzzle.answers:
        result, piles = answer.result, [Counter(pile) for pile in view.piles]
        assert any(shows(answer.fed, way.fed) and way.result == result for way in ways[answer.coop])
        assert (answer.fed.farmer, [fine.tokens for fine in answer.fines]) == (puzzle.next_farmer, [2, 1])
        for event in answer.meals:
            if event.type == "ate":
                piles[event.seat].update(event.feed)
            elif event.type == "dieted":
                del piles[event.seat][event.feed]
        assert piles == [Counter(turkey.pile) for turkey in answer.fed.turkeys]
        assert (answer.verdict == "slaughtered") == (result.slaughtered == SOLVER)
        assert (answer.verdict in ("won", "shared")) == (SOLVER in result.winners)


@pytest.mark.parametrize("grade", range(1, len(IDEAS) + 1))
def test_a_grade_mixes_its_own_idea_with_easier_ones(grade):
    ideas = {make_puzzle(Wanted("turkey", "puzzle", grade, str(seed))).idea for seed in range(8)}
    assert IDEAS[grade - 1] in ideas <= set(IDEAS[:grade])
    assert len(ideas) > 1 or grade == 1
