// What a bot says. It is told nothing about the game, so a line cannot give away anything hidden.

export const FEELINGS = ["hello", "glad", "sad", "worried", "envious", "won", "lost"] as const;
export type Feeling = (typeof FEELINGS)[number];

/** Out of 100 occasions, on how many each bot speaks: its `usual` rate, and its own for some feelings. */
const TALKATIVENESS: Record<string, { usual: number } & Partial<Record<Feeling, number>>> = {
  Mochi: { usual: 20, hello: 45, lost: 50 },
  Boba: { usual: 35, hello: 65, glad: 60, lost: 60 },
  Taro: { usual: 20, hello: 50, sad: 50, envious: 40, lost: 60 },
  Pudding: { usual: 30, hello: 60, worried: 70, lost: 60 },
  Tofu: { usual: 25, hello: 90, envious: 55, lost: 90 },
};
const LINES_PER_FEELING = 2;

/** A key of the catalogue, or null if the bot keeps quiet. */
export function lineOf(name: string, feeling: Feeling, count: number) {
  if (!Object.hasOwn(TALKATIVENESS, name)) return null;
  const rates = TALKATIVENESS[name];
  const roll = hash(`${count} ${name} ${feeling}`);
  if (feeling !== "won" && roll % 100 >= (rates[feeling] ?? rates.usual)) return null;
  return `bot.${name}.${feeling}.${1 + (Math.floor(roll / 100) % LINES_PER_FEELING)}`;
}

/** FNV-1a, without its low bits, which are poorly mixed. */
function hash(text: string) {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> 8;
}
