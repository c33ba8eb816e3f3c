// Zhuyin beside each character, for a child who reads Chinese that way. Its files load only when it is on.

/** Call before a screen is drawn, and after the switch has changed. */
export async function followZhuyin() {}
