// Why an answer won or lost, in words, from the engine's facts.

/** @import { SeatView } from "../../../net/protocol" */
/** @import { Attempt, Puzzle } from "../types" */
import { listWithAnd, t } from "../../../lib/i18n.js";
import { nameOf } from "../../../lib/people.js";
import { feedName } from "../pieces.js";
import { SOLVER } from "./acting.js";

/** @param {string} key @param {object} params */
function why(key, params) {
  return t(`turkey.practice.why.${key}`, params);
}

/** @param {SeatView[]} seats @param {(seat: number) => boolean} wanted */
function rivalsWho(seats, wanted) {
  return listWithAnd(seats.filter((_, seat) => seat !== SOLVER && wanted(seat)).map(nameOf));
}

/** @param {NonNullable<Puzzle["tie"]>} tie @param {Attempt} attempt @param {SeatView[]} seats */
function whyTheTieWon(tie, { fed, result: { fat, slaughtered } }, seats) {
  /** @param {number[]} tied */
  const namesOf = (tied) =>
    listWithAnd(tied.map((seat) => (seat === SOLVER ? t("seat.you") : nameOf(seats[seat]))));
  const [name, rival] = [fed.farmer, slaughtered].map((seat) => nameOf(seats[seat]));
  const fattest = [...fat.keys()].filter((seat) => fat[seat] === fat[slaughtered]);
  return [
    why(`tie.${tie.of}`, { names: namesOf(tie.seats), n: tie.at, name, rival }),
    tie.of === "weight" && fattest.length > 1 && why("tie.also", { n: fat[slaughtered], rival }),
  ];
}

/** @param {Puzzle} puzzle @param {Attempt} attempt @param {SeatView[]} seats */
function whyItWon({ idea, farm, denied, tie }, attempt, seats) {
  if (tie) return whyTheTieWon(tie, attempt, seats);
  const [before, after] = [farm, attempt.fed].map(({ turkeys }) =>
    idea === "set" ? turkeys[SOLVER].points : turkeys[SOLVER].pile.length,
  );
  if (idea === "share") return [why(before === after ? "share.nothing" : "share", {}), why("greedy", {})];
  return [why(idea, { before, after, names: rivalsWho(seats, (seat) => denied.includes(seat)) })];
}

/** @param {Puzzle} puzzle @param {Attempt} attempt @param {SeatView[]} seats */
function whyFattest({ diet }, { meals, fed, fines, result: { fat } }, seats) {
  const backfired = meals.some((event) => event.type === "dieted" && event.seat === SOLVER && !event.worked);
  const fine = fines.find((event) => event.type === "fined" && event.seat === SOLVER);
  const names = rivalsWho(seats, (seat) => fat[seat] === fat[SOLVER]);
  return [
    backfired && why("backfired", { feed: feedName(diet) }),
    fine?.type === "fined" && why("fined", { n: fed.turkeys[SOLVER].pile.length, count: fine.tokens }),
    why(names ? "tied" : "fattest", { names, n: fat[SOLVER], name: nameOf(seats[fed.farmer]) }),
  ];
}

/** @param {Puzzle} _ @param {Attempt} attempt @param {SeatView[]} seats */
function whyNotAlone(_, { verdict, result: { scores, winners, slaughtered } }, seats) {
  const names = rivalsWho(seats, (seat) => winners.includes(seat));
  return [
    verdict === "beaten" && why("spared", { name: nameOf(seats[slaughtered]) }),
    why(verdict, { names, best: scores[winners[0]], n: scores[SOLVER] }),
  ];
}

const REASONS = { won: whyItWon, slaughtered: whyFattest, beaten: whyNotAlone, shared: whyNotAlone };

/** @param {Puzzle} puzzle @param {Attempt} attempt @param {SeatView[]} seats */
export function verdictOf(puzzle, attempt, seats) {
  const reasons = REASONS[attempt.verdict](puzzle, attempt, seats).filter(Boolean);
  return {
    title: t(`turkey.practice.verdict.${attempt.verdict}`),
    reason: reasons.join(" ").replaceAll("。 ", "。"),
  };
}
