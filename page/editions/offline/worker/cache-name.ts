/** How the name of the quick start's cache begins. The page deletes that cache when a game needs the room. */
export const QUICK_START_CACHE = "happytable quick start";
