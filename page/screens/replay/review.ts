// Fetching a game's frames, and waiting for the coach's review of it.

import { edition } from "../../editions/index";
import type { Replay, Review } from "../../lib/protocol";

const POLL_MS = 300;

export async function recordOf(id: string) {
  return new Blob([JSON.stringify(await edition.request("record", { id }))]);
}

/**
 * Resolves to null if the game has no coach, or nobody is waiting any longer.
 * @param seats Whose moves to judge, if not everyone's.
 */
export async function awaitReview(
  { game, review: key }: Replay,
  seats: number[] | null,
  closed: AbortSignal,
  onProgress?: (progress: number) => void,
) {
  while (key && !closed.aborted) {
    const { progress, review } = await edition.request("review", { game, key, seats });
    if (review) return review as Review;
    onProgress?.(progress);
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
  return null;
}
