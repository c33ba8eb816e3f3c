// The classroom: a teacher's way in, or a visit to one class. A pupil's device never loads the teacher's files.

import { loadCovers } from "../../games/index.js";
import { loadTexts } from "../../lib/i18n.js";
import { loadStyle } from "../../lib/styles.js";
import { openClass } from "./visit.js";

/** @param {string | null} code @param {URLSearchParams} query @returns {Promise<(root: HTMLElement) => () => void>} */
export async function loadClassroom(code, query) {
  await Promise.all([
    loadTexts("screens/classroom/"),
    loadStyle("screens/classroom/classroom.css"),
    loadCovers(),
  ]);
  if (code && !query.has("class")) return (root) => openClass(root, code, query.has("screen"));
  const teacher = await import("./teacher/index.js");
  await teacher.load();
  return query.get("class") === "guide" ? teacher.openGuide : teacher.openEntrance;
}
