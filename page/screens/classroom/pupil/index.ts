// A pupil's page. It goes wherever the class is: the door, the lesson, the rush or their table.

import { h } from "../../../lib/dom";
import { t } from "../../../lib/i18n";
import { closeSheets, type Screen, still } from "../../../lib/store";
import { ledLessonScreen } from "../lesson";
import type { ActivityView, PupilView } from "../protocol";
import { type ClassLink, type Pupil, sessionScreen, watchPause } from "../session";
import { eyesOnMe, handButton } from "../widgets";
import { doorScreen, openSignIn } from "./door";
import { rushScreen } from "./rush";
import { pupilTableScreen } from "./table";
import { waitingView } from "./waiting";

/** @param keyRefused Whether this device has just tried to sign in as the teacher's. */
export function pupilScreen(link: ClassLink, view: PupilView, keyRefused: boolean): Screen {
  return sessionScreen(
    link,
    { view, state: {} },
    {
      inner: activityScreen,
      view(pupil, inner) {
        const paused = pupil.view.activity?.paused;
        return [
          h("div", { class: "pupil-activity", inert: paused }, inner),
          paused && h("div", { class: "eyes-cover" }, eyesOnMe(t("classroom.eyes.pupil"))),
        ];
      },
      open(pupil, closed) {
        watchPause(pupil, (paused) => paused && closeSheets(), closed);
        if (keyRefused && !link.screen && !view.pupils.length) openSignIn(pupil);
      },
    },
  );
}

function activityScreen(pupil: Pupil): [string, () => Screen] {
  const { activity, game_id } = pupil.view;
  if (!activity) return ["door", () => doorScreen(pupil)];
  if (game_id) return [game_id, () => pupilTableScreen(pupil, game_id)];
  if (activity.doing === "lesson") return [`lesson ${activity.number}`, () => lessonScreen(pupil)];
  if (activity.doing === "rush") return [`rush ${activity.rush}`, () => rushScreen(pupil, activity.game)];
  return ["waiting", () => still(() => waitingView(pupil, t("classroom.waiting")))];
}

function lessonScreen(pupil: Pupil) {
  const activity = () => pupil.view.activity as ActivityView;
  return ledLessonScreen({
    activity,
    watch: pupil.watch,
    moved: () => pupil.ask({ type: "class.follow", step: activity().step }),
    tool: () => handButton(pupil),
  });
}
