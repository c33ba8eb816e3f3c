// What one start leaves for the next: the packs unzipped, and Python's memory as it was when it had started.
// All of it can be made again, so nothing here ever fails.

import { QUICK_START_CACHE } from "./cache-name";

const CACHE = `${QUICK_START_CACHE} ${new URL(".", import.meta.url)}`;

export class QuickStart {
  #build;
  #unsaved: Map<string, () => Response> = new Map();

  constructor(build: string) {
    this.#build = build;
  }

  #key(name: string) {
    return new URL(`quick-start/${name}?${this.#build}`, import.meta.url).href;
  }

  async find(name: string) {
    const kept = await self.caches?.match(this.#key(name), { cacheName: CACHE }).catch(() => undefined);
    if (kept?.headers.get("Content-Type") !== "application/wasm") return kept;
    // Chromium keeps the machine code that it makes only for a module that was fetched. The service worker answers.
    const fetched = await fetch(this.#key(name)).catch(() => null);
    return fetched?.headers.get("Content-Type") === "application/wasm" ? fetched : kept;
  }

  /** It is made and written by `save`. */
  add(name: string, response: () => Response) {
    this.#unsaved.set(this.#key(name), response);
  }

  async save() {
    const unsaved = [...this.#unsaved];
    this.#unsaved.clear();
    if (!unsaved.length || !self.caches) return;
    try {
      const cache = await caches.open(CACHE);
      for (const key of await cache.keys()) if (!key.url.endsWith(`?${this.#build}`)) await cache.delete(key);
      for (const [key, response] of unsaved) await cache.put(key, response());
    } catch {
      await this.forget();
    }
  }

  /** Resolves to whether there was anything. */
  async forget() {
    this.#unsaved.clear();
    return self.caches?.delete(CACHE).catch(() => false);
  }
}
