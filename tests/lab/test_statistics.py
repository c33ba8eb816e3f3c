from random import Random

import pytest
from scipy.stats import binomtest, chi2, ttest_rel

from happytable.lab.statistics import Differences, beyond_noise, share


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (25, 100), (999, 1000)])
def test_intervals_are_wilsons(wins, games):
    assert share(wins, games)[1:] == pytest.approx(binomtest(wins, games).proportion_ci(method="wilson"))


def test_a_difference_of_means_has_the_paired_interval():
    rng = Random(1)
    before = [rng.randrange(60) for _ in range(50)]
    after = [each + rng.randrange(4) for each in before]
    differences = Differences(new - old for new, old in zip(after, before, strict=True))
    assert differences.as_mean()[1:] == pytest.approx(ttest_rel(after, before).confidence_interval())


def test_for_yes_and_no_the_test_is_mcnemars():
    assert Differences({1: 30, -1: 12, 0: 500}).p_value() == pytest.approx(chi2.sf((30 - 12) ** 2 / 42, 1))


def test_a_few_games_that_agree_prove_nothing():
    assert Differences({7: 3}).p_value() > 0.05
    assert Differences({0: 100}).between_shares() == pytest.approx((0, -0.0272, 0.0272), abs=1e-4)


@pytest.mark.parametrize(("gained", "lost"), [(0.02, 0.0), (0.1, 0.05), (0.2, 0.2)])
def test_the_interval_between_shares_holds_the_truth_about_19_times_in_20(gained, lost):
    rng, odds = Random(1), (gained, lost, 1 - gained - lost)
    found = [Differences(rng.choices((1, -1, 0), odds, k=300)).between_shares() for _ in range(1000)]
    assert 920 <= sum(low <= gained - lost <= high for _, low, high in found) <= 995


def test_holms_method():
    assert beyond_noise({"a": 0.012, "b": 0.016, "c": 0.03, "d": 0.04}) == {"a", "b"}
    assert beyond_noise({"a": 0.02, "b": 0.02, "c": 0.02}) == set()


def test_thirty_figures_that_did_not_change_seldom_raise_an_alarm():
    rng = Random(1)

    def report():
        return {figure: Differences(rng.choices((-1, 0, 0, 1), k=100)).p_value() for figure in range(30)}

    reports = [report() for _ in range(300)]
    assert sum(min(each.values()) < 0.05 for each in reports) > 200
    assert sum(bool(beyond_noise(each)) for each in reports) <= 15
