// A set of house rules as a link: `?rules=turkey&name=Ours&option=coops=4&option=fines=3,2,1`. People keep these.

/** @import { Options } from "../../games/index.js" */
/** @import { Option } from "./index.js" */
/** @import { Kept } from "./kept.js" */
import { tidySetName } from "./kept.js";

/** @param {Kept} set */
export function rulesQuery({ game, name, options }) {
  const typed = Object.entries(options).map(
    ([option, value]) => `&option=${option}=${encodeURIComponent(value).replace(/%2C/g, ",")}`,
  );
  return `?rules=${game}${name && `&name=${encodeURIComponent(name)}`}${typed.join("")}`;
}

/** @param {string} text */
function typedValue(text) {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : text;
}

/**
 * The options are as they were written, for the engine to check. Other parameters are ignored, since chat apps add some.
 * @param {URLSearchParams} query @param {Record<string, Option>} known @returns {Kept}
 */
export function readRulesQuery(query, known) {
  const entries = query.getAll("option").map((typed) => {
    const [, written, text = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(typed) ?? [];
    const name = written.trim().toLowerCase();
    return [name, known[name]?.kind === "numbers" ? text.split(",").map(typedValue) : typedValue(text)];
  });
  /** @type {Options} */
  const options = Object.fromEntries(entries);
  return { game: query.get("rules") ?? "", name: tidySetName(query.get("name") ?? ""), options };
}
