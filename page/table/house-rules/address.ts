// A set of house rules as a link: `?rules=turkey&name=Ours&option=coops=4&option=fines=3,2,1`. People keep these.

import type { Option, Options } from "./index";
import type { SavedSet } from "./saved-sets";
import { tidySetName } from "./saved-sets";

export function rulesQuery({ game, name, options }: SavedSet) {
  const typed = Object.entries(options).map(
    ([option, value]) => `&option=${option}=${encodeURIComponent(value).replace(/%2C/g, ",")}`,
  );
  return `?rules=${game}${name && `&name=${encodeURIComponent(name)}`}${typed.join("")}`;
}

function typedValue(text: string) {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : text;
}

/** The options are as they were written, for the engine to check. Other parameters are ignored, since chat apps add some. */
export function readRulesQuery(query: URLSearchParams, known: Record<string, Option>): SavedSet {
  const entries = query.getAll("option").map((typed) => {
    const [, written, text = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(typed) ?? [];
    const name = written.trim().toLowerCase();
    return [name, known[name]?.kind === "numbers" ? text.split(",").map(typedValue) : typedValue(text)];
  });
  const options: Options = Object.fromEntries(entries);
  return { game: query.get("rules") ?? "", name: tidySetName(query.get("name") ?? ""), options };
}
