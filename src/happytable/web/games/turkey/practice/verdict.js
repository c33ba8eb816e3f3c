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

/** @param {Puzzle} puzzle @param {Attempt} attempt @param {SeatView[]} seats */
function whyItWon({ idea, farm, picks }, { coop, fed, result: { fat, slaughtered } }, seats) {
  const name = nameOf(seats[fed.farmer]);
  if (idea === "tie" && fat[slaughtered] === fat[SOLVER])
    return [why("escaped", { name, rival: nameOf(seats[slaughtered]), n: fat[SOLVER] })];
  const [before, after] = [farm, fed].map(({ turkeys }) =>
    idea === "diet" ? turkeys[SOLVER].pile.length : turkeys[SOLVER].points,
  );
  const names = rivalsWho(seats, (seat) => picks[seat - 1] === coop);
  return [why(idea, { before, after, names, name })];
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
