// Memory without its empty pages. Most of Python's is empty, and reading it back is the slowest part of a start.
//
// In 32-bit words: the length in bytes, and then each page that is not empty, after the place where it starts.

const PAGE_WORDS = 1024;

/** @param memory Its length is a multiple of four. */
export function squeeze(memory: Uint8Array) {
  const words = new Uint32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  const starts = [];
  for (let start = 0; start < words.length; start += PAGE_WORDS)
    if (words.subarray(start, start + PAGE_WORDS).some(Boolean)) starts.push(start);
  const squeezed = new Uint32Array(1 + starts.length * (1 + PAGE_WORDS));
  squeezed[0] = memory.length;
  for (const [index, start] of starts.entries()) {
    const at = 1 + index * (1 + PAGE_WORDS);
    squeezed[at] = start;
    squeezed.set(words.subarray(start, start + PAGE_WORDS), at + 1);
  }
  return squeezed;
}

export function expand(buffer: ArrayBuffer) {
  const squeezed = new Uint32Array(buffer);
  const words = new Uint32Array(squeezed[0] / 4);
  for (let at = 1; at < squeezed.length; at += 1 + PAGE_WORDS) {
    const length = Math.min(PAGE_WORDS, words.length - squeezed[at]);
    words.set(squeezed.subarray(at + 1, at + 1 + length), squeezed[at]);
  }
  return new Uint8Array(words.buffer);
}
