// The classroom: the teacher's entrance, the guide, or one class.

import { addTexts } from "../../lib/i18n";
import type { Screen } from "../../lib/store";
import { classScreen } from "./class";
import { entranceScreen } from "./teacher/entrance";
import { guideScreen } from "./teacher/guide";
import en from "./text/en.json";
import zhTW from "./text/zh-TW.json";

addTexts({ en, "zh-TW": zhTW });

export function classroomScreen(query: URLSearchParams): Screen {
  const code = query.get("t");
  if (code && !query.has("class")) return classScreen(code, query.has("screen"));
  return query.get("class") === "guide" ? guideScreen() : entranceScreen();
}
