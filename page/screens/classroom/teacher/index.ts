// The teacher's page. It is safe to put on the projector, since whatever is private is behind a tap.

import { edition } from "../../../editions/index";
import { annotateWith, classes, h } from "../../../lib/dom";
import { toast } from "../../../lib/messages";
import { pageAddress } from "../../../lib/navigation";
import { type Screen, still } from "../../../lib/store";
import { ledLessonScreen } from "../lesson";
import type { Overview } from "../protocol";
import { type ClassLink, sessionScreen, type Teacher, type TeacherState } from "../session";
import { claimBar, controls, damageBar, goToStep, lessonControls } from "./controls";
import { lapsedView } from "./lapsed";
import { projector } from "./projector";
import { delayRankings } from "./rankings";
import { reportScreen } from "./report";

export function teacherScreen(link: ClassLink, view: Overview): Screen {
  const floor = { width: innerWidth / 2, height: innerHeight / 2 };
  const state: TeacherState = {
    reporting: false,
    damageSeen: false,
    rankings: view.rankings,
    invitations: [],
    chosenInvitation: 0,
    floor,
  };
  return sessionScreen(
    link,
    { view, state },
    {
      inner(teacher) {
        if (teacher.state.reporting) return ["report", () => reportScreen(teacher)];
        if (teacher.view.lapsed) return ["lapsed", () => still(() => lapsedView(teacher))];
        if (showsLesson(teacher))
          return [`lesson ${teacher.view.activity.number}`, () => lessonScreen(teacher)];
        return ["projector", () => still(() => overview(teacher))];
      },
      view(teacher, inner) {
        // The teacher's own words have no zhuyin, even if a sheet has just switched it on.
        if (!showsLesson(teacher) && !teacher.screen) annotateWith(null);
        return inner;
      },
      open(teacher, closed) {
        const { code, change } = teacher;
        delayRankings(teacher, closed);
        edition.request("invitations", { code, page: pageAddress() }).then(
          (invitations) => change({ invitations }),
          (error) => toast(error.message),
        );
      },
    },
  );
}

function showsLesson({ view, state }: Teacher) {
  return view.activity.doing === "lesson" && !state.reporting && !view.lapsed;
}

function overview(teacher: Teacher) {
  const { screen, view } = teacher;
  return h(
    "div",
    { class: classes(`classroom festive doing-${view.activity.doing}`, { shut: view.closed }) },
    projector(teacher),
    !screen &&
      h(
        "div",
        { class: "desk", "data-floats": true },
        damageBar(teacher),
        claimBar(teacher),
        controls(teacher),
      ),
  );
}

function lessonScreen(teacher: Teacher): Screen {
  const lesson = ledLessonScreen({
    activity: () => teacher.view.activity,
    watch: teacher.watch,
    moved: teacher.screen ? null : (steps) => goToStep(teacher, 1, steps),
    controls: (steps) => lessonControls(teacher, steps),
  });
  return { ...lesson, className: "big-screen" };
}
