/** Longer than this, a name is set smaller, to leave the room to pools and spells. */
export const LONG_NAME = 14;
