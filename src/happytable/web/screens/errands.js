// What the home screen asks of the screen that it opens, where an address cannot carry it.

/** @typedef {"solo" | "phones" | "shared" | "screen"} Way */

/** @type {{ way: Way | null, record: File | null }} */
export const errands = { way: null, record: null };
