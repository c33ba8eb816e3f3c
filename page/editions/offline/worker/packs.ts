// Python's files come in a few gzipped packs. They are unzipped here, since a static host may compress nothing.

import type { QuickStart } from "./quick-start";

const BLOCK = 512;
const STALLED_AFTER_MS = 30_000;

export type Pack = { url: string; size: number; type: string };

export class DownloadFailure extends Error {}

/** Each of them unzipped, from an earlier start if it can be. */
export async function unzipped(
  packs: Record<string, Pack>,
  quickStart: QuickStart,
  progress: (fraction: number) => void,
) {
  const total = Object.values(packs).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    progress(received / total);
  };
  const each = Object.entries(packs).map(async ([name, pack]) => {
    const kept = await quickStart.find(name);
    if (kept) {
      count(pack.size);
      return [name, kept];
    }
    const content = await download(pack.url, count).catch((cause) => {
      throw new DownloadFailure(pack.url, { cause });
    });
    const response = () => new Response(content, { headers: { "Content-Type": pack.type } });
    quickStart.add(name, response);
    return [name, response()];
  });
  return Object.fromEntries(await Promise.all(each)) as Record<string, Response>;
}

async function download(url: string, count: (bytes: number) => void) {
  const stalled = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_AFTER_MS);
  };
  const counting: TransformStream<Uint8Array<ArrayBuffer>, BufferSource> = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      expectMore();
      next.enqueue(chunk);
    },
  });
  try {
    expectMore();
    const { ok, status, body } = await fetch(url, { signal: stalled.signal });
    if (!ok || !body) throw new Error(`status ${status}`);
    const stream = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(stream).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** Only plain files with short names, which is all that scripts/build-site writes. */
export function filesIn(tar: ArrayBuffer) {
  const decoder = new TextDecoder();
  const field = (at: number, length: number) =>
    decoder.decode(new Uint8Array(tar, at, length)).split("\0")[0];
  const files: Array<[string, Uint8Array<ArrayBuffer>]> = [];
  for (let at = 0; field(at, 100); ) {
    const size = Number.parseInt(field(at + 124, 12), 8);
    files.push([field(at, 100), new Uint8Array(tar, at + BLOCK, size)]);
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}
