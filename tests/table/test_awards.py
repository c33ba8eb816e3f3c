"""Every award is true of the records, and an evening has one for everyone."""

import json
import re
from itertools import permutations
from random import Random

import pytest

from happytable.table.evening.awards import Contender, give_out
from happytable.table.evening.feats import Feat, worth_telling
from happytable.table.games.registry import PLUGINS
from tests.support.evenings import play_at_random
from tests.support.feats import FACTS, LOWEST_IS_BEST, feats_in
from tests.support.games import OPTIONS, PAGE_SOURCE, both_games
from tests.support.virtual import VirtualTable

EVENINGS, GAMES_AN_EVENING = 18, 4


def check(award, own, everyones):
    """`own` is the player's feats in each game of the award's scope, and `everyones` those of all seats."""
    key = game, kind = award["game"], award["kind"]
    best = min if kind in LOWEST_IS_BEST else max
    earned = best(feats[key][1] for feats in own if key in feats and feats[key][1])
    assert award["value"] == (round(earned / 1000, 2) if kind == "fastest_hand" else earned), award
    if kind not in FACTS:
        assert earned == best(feats[key][0] for feats in everyones if key in feats and feats[key][0]), award
    return game, kind


def an_evening(seed):
    """Yields the table and its host after each game. Some have a stand-in, time-outs or a leaver."""
    rng, players = Random(seed), 3 + seed % 3
    table = VirtualTable("turkey", seed)
    host, *guests = table.seat("abcde"[: rng.randint(2, players)])
    for _ in range(players - 1 - len(guests)):
        host.do("add_bot", level=rng.choice(["random", "easy"]))
    for number in range(GAMES_AN_EVENING):
        game = rng.choice(list(PLUGINS))
        host.do("change_game", game=game)
        clock = {"turn_clock": 15} if game == "turkey" else {}
        host.do("configure", settings={"options": rng.choice(OPTIONS[game]), **clock})
        host.do("start")
        trouble = rng.choice(["none", "none", "none", "idle", "stand-in"])
        if trouble == "stand-in":
            host.do("stand_in", seat=0, on=True)
            table.wait(rng.choice([10, 30]))
            host.do("stand_in", seat=0, on=rng.random() < 0.5)
        if number == 2 and seed % 4 == 0:
            guests[0].do("remove", seat=1)
        play_at_random(table, rng, idle=[0] * (trouble == "idle"))
        yield table, host


def test_each_award_is_true_of_its_game_or_its_evening_and_a_game_gives_few():
    given, awarded, seated = set(), 0, 0
    for seed in range(EVENINGS):
        by_id, everyones = {}, []
        for table, host in an_evening(seed):
            feats, seats = feats_in(table.finished[-1].record), table.state.lobby.seats
            kinds = [
                check(award, [own], feats)
                for award, own in zip(host.lobby["awards"], feats, strict=True)
                if award
            ]
            given.update(kinds)
            awarded, seated = awarded + len(kinds), seated + len(seats)
            everyones += feats
            for seat, own in zip(seats, feats, strict=True):
                by_id.setdefault(seat.id, []).extend([] if seat.left_by else [own])
        host.do("end_evening")
        lines = host.lobby["evening"]["standings"]
        assert [line["played"] for line in lines] == [len(by_id[line["seat"]]) for line in lines]
        kinds = [check(line["award"], by_id[line["seat"]], everyones) for line in lines]
        assert len(set(kinds)) == len(kinds)
        given.update(kinds)
    assert 0.1 < awarded / seated < 0.5
    assert len(given) >= 16


@both_games
def test_those_who_did_nothing_are_given_only_what_needs_no_move(game):
    table = VirtualTable(game)
    pages = table.seat("abcde")
    pages[0].do("start")
    for seat, page in enumerate(pages):
        page.do("stand_in", seat=seat, on=True)
    play_at_random(table)
    pages[0].do("end_evening")
    kinds = [line["award"]["kind"] for line in pages[0].lobby["evening"]["standings"]]
    assert len(kinds) == 5
    assert set(kinds) <= {"good_company", "feast_star", "most_popular", "presents"}


def test_a_small_feat_is_not_worth_telling():
    feats = PLUGINS["turkey"].feats
    assert worth_telling(feats, {"best_dieter": 1, "narrow_escape": 3, "explorer": 5}) == {}
    assert len(worth_telling(feats, {"best_dieter": 4, "narrow_escape": 1})) == 2


def test_awards_are_the_same_after_a_restart_and_gone_once_the_table_moves_on():
    table, host = next(an_evening(2))
    host.do("end_evening")
    table.restart()
    again = table.open("a")
    assert (again.lobby["awards"], again.lobby["evening"]) == (host.lobby["awards"], host.lobby["evening"])
    again.do("start")
    assert again.lobby["awards"] == []


def test_the_matching_gives_as_many_prizes_as_can_be_and_the_earliest_of_them():
    rng, prizes = Random(1), [("game", Feat(str(n), "fact")) for n in range(5)]
    for _ in range(150):
        feats = [{str(n): 1 for n in range(5) if rng.random() < 0.35} for _ in range(4)]
        awards = give_out(prizes, [Contender({"game": own}, False) for own in feats], {})
        assert all(
            award.kind in own if own else award is None for award, own in zip(awards, feats, strict=True)
        )
        ways = [
            sorted(kind for kind, own in zip(way, feats, strict=True) if kind in own)
            for way in permutations("01234", 4)
        ]
        assert sorted({award.kind for award in awards if award}) == min(
            ways, key=lambda way: (-len(way), way)
        )


def test_a_person_comes_before_a_bot_that_is_level_with_them():
    prizes, feats = [("game", Feat("best")), ("game", Feat("there", "fallback"))], {"best": 3, "there": 1}
    for bot in (0, 1):
        awards = give_out(prizes, [Contender({"game": feats}, n == bot) for n in (0, 1)], {"game": feats})
        assert (awards[bot].kind, awards[1 - bot].kind) == ("there", "best")


@both_games
@pytest.mark.parametrize(("language", "longest"), [("en", 18), ("zh-TW", 6)])
def test_every_kind_has_its_words(game, language, longest):
    texts = json.loads((PAGE_SOURCE / "games" / game / "text" / f"{language}.json").read_bytes())
    words = {key: text for key, text in texts.items() if key.startswith(f"{game}.award.")}
    titles = {f"{game}.award.{feat.kind}" for feat in PLUGINS[game].feats}
    keys = {key: key.removesuffix(".gentle").removesuffix(".one") for key in words}
    assert set(keys.values()) == titles | {f"{title}.why" for title in titles}
    for key, text in words.items():
        assert len(text) <= longest if keys[key] in titles else re.findall("{.*?}", text) == ["{count}"], key


@both_games
def test_every_kind_has_a_picture_of_its_own(game):
    folder = PAGE_SOURCE / "games" / game / "awards"
    rule = rf"\.game-{game} \.art\.award-(\w+) {{\s+background-image: url\((.+)\);"
    pictures = dict(re.findall(rule, (folder / "pictures.css").read_text("utf-8")))
    assert pictures.keys() == {feat.kind for feat in PLUGINS[game].feats}
    assert len(set(pictures.values())) == len(pictures)
    assert all((folder / file).is_file() for file in pictures.values())
