// Why an answer won or lost, in words, from the engine's facts.

import { listWithAnd, t } from "../../../lib/i18n";
import { nameOf } from "../../../lib/people";
import type { SeatView } from "../../../lib/protocol";
import { feedName } from "../pieces";
import type { Attempt, Puzzle } from "../protocol";
import { SOLVER } from "./beats";

function why(key: string, params: object) {
  return t(`turkey.practice.why.${key}`, params);
}

function rivalsWho(seats: SeatView[], wanted: (seat: number) => boolean) {
  return listWithAnd(seats.filter((_, seat) => seat !== SOLVER && wanted(seat)).map(nameOf));
}

function namesOf(seats: SeatView[], some: number[]) {
  return listWithAnd(some.map((seat) => (seat === SOLVER ? t("seat.you") : nameOf(seats[seat]))));
}

function fattestIn({ fat, slaughtered }: Attempt["result"]) {
  return [...fat.keys()].filter((seat) => fat[seat] === fat[slaughtered]);
}

function whyTheTieWon(tie: NonNullable<Puzzle["tie"]>, { fed, result }: Attempt, seats: SeatView[]) {
  const { fat, slaughtered } = result;
  const [name, rival] = [fed.farmer, slaughtered].map((seat) => nameOf(seats[seat]));
  return [
    why(`tie.${tie.of}`, { names: namesOf(seats, tie.seats), n: tie.at, name, rival }),
    tie.of === "weight" && fattestIn(result).length > 1 && why("tie.also", { n: fat[slaughtered], rival }),
  ];
}

function whyItWon({ idea, farm, denied, tie }: Puzzle, attempt: Attempt, seats: SeatView[]) {
  if (tie) return whyTheTieWon(tie, attempt, seats);
  const [before, after] = [farm, attempt.fed].map(({ turkeys }) =>
    idea === "set" ? turkeys[SOLVER].points : turkeys[SOLVER].pile.length,
  );
  if (idea === "share") return [why(before === after ? "share.nothing" : "share", {}), why("greedy", {})];
  return [why(idea, { before, after, names: rivalsWho(seats, (seat) => denied.includes(seat)) })];
}

function whyFattest({ diet }: Puzzle, { meals, fed, fines, result: { fat } }: Attempt, seats: SeatView[]) {
  const backfired = meals.some((event) => event.type === "dieted" && event.seat === SOLVER && !event.worked);
  const fine = fines.find((event) => event.type === "fined" && event.seat === SOLVER);
  const names = rivalsWho(seats, (seat) => fat[seat] === fat[SOLVER]);
  return [
    backfired && why("backfired", { feed: feedName(diet) }),
    fine?.type === "fined" && why("fined", { n: fed.turkeys[SOLVER].pile.length, count: fine.tokens }),
    why(names ? "tied" : "fattest", { names, n: fat[SOLVER], name: nameOf(seats[fed.farmer]) }),
  ];
}

function whySpared({ fed, result }: Attempt, seats: SeatView[]) {
  const [fattest, rival] = [fattestIn(result), nameOf(seats[result.slaughtered])];
  if (fattest.length === 1) return why("spared", { name: rival });
  const [names, n] = [namesOf(seats, fattest), result.fat[result.slaughtered]];
  return why("spared.tie", { names, n, name: nameOf(seats[fed.farmer]), rival });
}

function whyNotAlone(_: Puzzle, attempt: Attempt, seats: SeatView[]) {
  const [{ verdict }, { scores, winners }] = [attempt, attempt.result];
  const names = rivalsWho(seats, (seat) => winners.includes(seat));
  return [
    verdict === "beaten" && whySpared(attempt, seats),
    why(verdict, { names, best: scores[winners[0]], n: scores[SOLVER] }),
  ];
}

const REASONS = { won: whyItWon, slaughtered: whyFattest, beaten: whyNotAlone, shared: whyNotAlone };

export function verdictOf(puzzle: Puzzle, attempt: Attempt, seats: SeatView[]) {
  const reasons = REASONS[attempt.verdict](puzzle, attempt, seats).filter(Boolean);
  return {
    title: t(`turkey.practice.verdict.${attempt.verdict}`),
    reason: reasons.join(" ").replaceAll("。 ", "。"),
  };
}
