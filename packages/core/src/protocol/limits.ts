export const PROTOCOL = 1;

export const DEFAULT_PORT = 7777;

export const MESSAGE_BYTES = 16 * 1024;

export const NAME_CHARACTERS = 24;

export const CHAT_CHARACTERS = 500;

/** How many lines of a chat a lounge keeps, and a client too. */
export const CHAT_HISTORY = 100;

export const PASSWORD_CHARACTERS = 100;

/** How many tokens of a device's other players a `hello` can show. */
export const OTHER_TOKENS = 50;

/** Marks an HTTP answer whose body is the lounge's reason for refusing a socket. */
export const REFUSAL_HEADER = 'crosscade-refusal';

/** A rating with a greater deviation is provisional. */
export const SETTLED_DEVIATION = 110;
