// Makes the elements that set zhuyin beside each character of a string. zhuyin.css draws them.

import { HAN, read, toneOf } from "./read";

/**
 * One inline element, whose text is still only the words, or null if they have no Chinese in them.
 * The elements have names of their own, so that no screen's rule for a `span` reaches them.
 */
export function annotate(words: string) {
  if (!HAN.test(words)) return null;
  const wrapper = document.createElement("zhuyin-text");
  for (const [character, reading] of read(words))
    wrapper.append(reading ? beside(character, reading) : character);
  wrapper.normalize();
  return wrapper;
}

/** The reading is generated content, which is not copied, and it is hidden from screen readers. */
function beside(character: string, reading: string) {
  const symbols = reading.match(/[ㄅ-ㄩ]/g) ?? [];
  const column = document.createElement("zhuyin-reading");
  column.setAttribute("aria-hidden", "true");
  column.setAttribute("data-symbols", symbols.join("\n"));
  column.setAttribute("data-count", String(symbols.length));
  column.setAttribute("data-tone", String(toneOf(reading)));
  const pair = document.createElement("zhuyin-pair");
  pair.append(character, column);
  return pair;
}
