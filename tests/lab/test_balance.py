import json
import re

import pytest

import happytable as ht
from happytable.lab.comparison import read_comparison
from happytable.lab.findings import Findings
from happytable.lab.report import report


def compare(game="turkey", players=None, bots="random", options=None, versus=None, sweep=None, reaction=None):
    return read_comparison(game, players, bots, 1, options, versus, sweep, reaction)


def find(games, *arguments, **keywords):
    findings = Findings(compare(*arguments, **keywords))
    for number in range(games):
        findings.add(findings.comparison.play(number))
    return findings


@pytest.mark.parametrize(
    ("asked", "columns", "base"),
    [
        ({}, [{}, {"refill_inspected": True}], 0),
        ({"options": {}}, [{}, {"refill_inspected": True}], 0),
        ({"options": {"open_piles": False, "coops": 4}}, [{}, {"coops": 4}], 0),
        ({"options": {"open_piles": False}, "versus": {"open_piles": True}}, [{}, {"open_piles": True}], 0),
        ({"options": {"coops": 4}}, [{}, {"coops": 4}], 0),
        ({"options": {"coops": 4}, "versus": {}}, [{"coops": 4}, {}], 0),
        ({"options": {"coops": 4}, "versus": {"fines": [1]}}, [{"coops": 4}, {"fines": [1]}], 0),
        ({"sweep": "rebound=1..3"}, [{"rebound": 1}, {}, {"rebound": 3}], 1),
        ({"sweep": {"rebound": [5, 0]}}, [{"rebound": 0}, {}, {"rebound": 5}], 1),
        (
            {"sweep": "rebound=2..2", "options": {"coops": 4, "rebound": 5}},
            [{"coops": 4}, {"coops": 4, "rebound": 5}],
            1,
        ),
    ],
)
def test_what_is_compared_with_what(asked, columns, base):
    comparison = compare(**asked)
    assert ([column.options for column in comparison.columns], comparison.base) == (columns, base)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"sweep": "rebound=0..1", "versus": {}}, "either versus or sweep"),
        ({"sweep": "fines=0..1"}, "one number, but fines is a list"),
        ({"sweep": "open_piles=0..1"}, "open_piles is true or false"),
        ({"sweep": "rebound"}, "such as rebound=0..5"),
        ({"sweep": "rebound=3..1"}, "as in rebound=1..3"),
        ({"sweep": "rebound=2..2"}, "other than rebound=2"),
        ({"sweep": "rebound=0..x"}, "from 0 to 5, not 'x'"),
        ({"sweep": {"rebound": range(10**12)}}, "from 0 to 5, not 6"),
        ({"sweep": {"rebound": 3}}, "one name with its values"),
        ({"sweep": "players=3..6"}, "players must be 3, 4 or 5, not 6"),
        ({"sweep": "speed=1..2"}, "a sweep also takes players"),
        ({"sweep": "reaction=1..2"}, "turkey takes no reaction"),
        ({"game": "market", "sweep": "reaction=0..2"}, "a positive number of seconds, not '0'"),
        ({"game": "market", "sweep": "reaction=1...2"}, "such as reaction=1.5..2.5"),
        ({"game": "market", "sweep": "reaction_5=1..2"}, "the bots count from 1 to 4"),
        ({"versus": {"rebound": 2}}, "nothing to compare"),
        ({"players": 3, "bots": ["easy"] * 4}, "players is 3, but bots names 4"),
        ({"players": 6}, "players must be 3, 4 or 5"),
        ({"options": {"rebound": 2}}, "rebound=2 is the default"),
        ({"options": {"open_piles": False}}, "open_piles=false is the default"),
        ({"options": {"refill_inspected": False}}, "refill_inspected=false is the default"),
        ({"options": {"slaughter_tie": "nearest", "coops": 5}}, "nearest with coops=5 is the default"),
        *(
            ({"scheduler": address}, "scheduler must be an address")
            for address in ("127.0.0.1:port", "127.0.0.1", "tcp://127.0.0.1:9/", "tpc://127.0.0.1:9", 9)
        ),
        ({"out": "~nobody-at-all/x.html"}, "its folder does not exist"),
        ({"out": "x" * 300}, "cannot write"),
        ({"games": 1}, "games must be at least 2"),
        ({"workers": 0}, "workers must be from 1"),
        ({"out": "no/such.html"}, "its folder does not exist"),
    ],
)
def test_bad_arguments(asked, reason):
    with pytest.raises(ValueError, match=re.escape(reason)):
        ht.balance(**{"game": "turkey", **asked})


def test_a_rule_that_changes_nothing_is_said_to():
    found = find(20, options={"open_piles": True}).balance()
    assert found.summary == [
        "With open_piles=true in place of the default rules, nothing changed beyond noise.",
        "All 20 games measured exactly the same, though people might play differently.",
    ]


def test_nor_do_other_deals_under_the_same_rules_change_anything():
    findings = Findings(compare(options={"open_piles": True}))
    box = findings.comparison._replace(columns=findings.comparison.columns[:1])
    for number in range(60):
        findings.add(box.play(number) + box.play(number + 60))
    verdict, caution = findings.balance().summary
    assert verdict.endswith("nothing changed beyond noise.")
    assert re.fullmatch(
        r"There is no clear change in a seat's wins, .* hide a change of up to [123]\d, .* points\.",
        caution,
    )


def test_a_shorter_deck_is_a_shorter_game():
    found = find(40, options={"feed_cards": 6}).balance()
    box, short = (column.figures["length"] for column in found.columns)
    assert box.difference is None
    assert short.difference.value == pytest.approx(short.value - box.value)
    assert (short.difference.value, short.difference.beyond_noise) == (pytest.approx(-7.9), True)
    assert short.difference.low < -8 < short.difference.high
    assert f"Full rounds fell from {box.value:.2f} to {short.value:.2f}." in found.summary
    assert re.search(r"Full rounds .* -7\.90\* \(-8\.\d\d to -7\.\d\d\)", str(found))
    assert repr(found) == "<Balance turkey, 40 games a column: feed_cards=6 against default rules>"


def test_a_sweep_tells_of_both_sides_of_its_base():
    findings = find(30, sweep="feed_cards=8..12", options={"feed_cards": 10, "coops": 4})
    found = findings.balance()
    assert found.summary[0].startswith(
        "With feed_cards at 8, 9, 11 and 12 in place of 10, and coops=4 throughout, "
    )
    rounds = [f"{column.figures['length'].value:.2f}" for column in found.columns]
    told = f"from {rounds[2]} to {rounds[0]} with feed_cards=8 and rose to {rounds[4]} with feed_cards=12"
    assert f"Full rounds fell {told}; it changed beyond noise at 8, 9, 11 and 12." in found.summary
    page = report(found, findings.tallies)
    assert ("10 (base)" in page, "Every column has coops=4." in page) == (True, True)


def test_a_sweep_names_the_values_that_changed_nothing():
    found = find(40, bots="normal", sweep={"rebound": [0, 3]}).balance()
    assert "Nothing changed beyond noise with rebound at 3." in found.summary


def test_skill_wins_more_than_a_fair_share_unless_nothing_scores():
    found = find(60, versus={"set_points": [0] * 5}).balance()
    box, pointless = (column.figures for column in found.columns)
    assert found.skill_games == 30
    assert box["skill"].low > 1 / 4
    assert pointless["skill"].value < 0.34, "the three survivors share every win"
    assert (pointless["comeback"].value, pointless["shared_wins"].value) == (0, 1)


def test_a_market_report_weighs_speed_against_skill_and_turkeys_does_not():
    found = find(160, "market", 3, options={"kids": True}, sweep="going_out_bonus=1..1").balance()
    speed, skill = (found.columns[0].figures[key].value for key in ("speed", "skill_without_speed"))
    assert speed > 0.42
    quicker, as_quick = found.summary[-1].split("if it is a fifth quicker than other normal ones")
    assert f"wins {speed:.1%} (" in quicker
    assert f"and {skill:.1%} (" in as_quick
    assert "speed" not in find(2).balance().measures


def test_a_sweep_of_one_bots_reaction():
    asked = {"options": {"kids": True}, "sweep": "reaction_2=1..9", "reaction": [3, 4, 3]}
    findings = find(20, "market", 3, **asked)
    found = findings.balance()
    assert [column.reaction for column in found.columns] == [[3, own, 3] for own in (1, 3, 4, 5, 7, 9)]
    assert found.columns[found.base].label == "reaction_2=4"
    rows = {key: each.label for key, each in found.measures.items() if each.topic == "bots"}
    assert rows == {
        "bot_2": "Wins of the second bot (random)",
        "bot_1": "Wins of the 2 random bots at 3 s together",
    }
    assert found.summary[1].startswith("Wins of the second bot (random) rose from ")
    page = report(found, findings.tallies)
    assert "Share of wins by reaction_2" in page
    # The extra games are played only for the base.
    assert "<td></td>" not in page
    assert 'style="--columns: 1"' in page


def test_the_extra_games_have_the_bases_pace_at_every_number_of_players():
    def speeds(reaction):
        found = find(
            8, "market", 5, options={"kids": True}, sweep="players=3..5", reaction=reaction
        ).balance()
        return [
            [each.figures[key].value for key in ("speed", "speed_without_skill")] for each in found.columns
        ]

    assert speeds([0.1, 0.1, 9, 9, 9]) == speeds([9] * 5)


def test_a_sweep_of_players_compares_no_share_that_must_change_with_them():
    findings = find(12, bots="normal,random,random,easy", sweep="players=3..5")
    found = findings.balance()
    assert [[bot.name for bot in column.bots[2:]] for column in findings.comparison.columns] == [
        ["random"],
        ["random", "easy"],
        ["random", "easy", "easy"],
    ]
    three, _, five = (column.figures for column in found.columns)
    assert ({"seat_4", "bot_4"} & set(three), {"seat_5", "bot_4"} - set(five)) == (set(), set())
    assert [three[key].difference for key in ("seat_1", "bot_1", "skill", "comeback")] == [None] * 4
    assert three["moves"].difference.beyond_noise
    assert found.summary[-1].startswith("Beside its fair share, the first seat wins ")
    for told in (str(found), report(found, findings.tallies)):
        assert "Balance of turkey for 3, 4 and 5 players" in told
        assert "33.3%, 25% or 20%" in told


def test_copies_of_a_bot_share_a_row():
    found = find(8, "market", bots="easy,normal,easy,easy").balance()
    rows = {key: each.label for key, each in found.measures.items() if each.topic == "bots"}
    assert rows == {"bot_1": "Wins of the 3 easy bots together", "bot_2": "Wins of normal"}
    assert sum(found.columns[0].figures[key].value for key in rows) == pytest.approx(1)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("turkey", {"set_points": [0] * 5, "fines": [0], "rebound": 0}),
        ("turkey", {"set_points": [99, 0, 99, 0, 99], "coops": 3, "inspection_at": 2, "feed_cards": 6}),
        ("market", {"singles": True, "kids": True, "going_out_bonus": 20}),
    ],
)
def test_odd_rules_and_two_games_still_make_a_report(game, options):
    findings = find(2, game, 5, options=options)
    found = findings.balance()
    assert "nothing changed beyond noise" in report(found, findings.tallies)
    assert "null" not in json.dumps(ht.to_json(found.columns[1].figures))
