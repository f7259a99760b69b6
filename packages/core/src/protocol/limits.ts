export const PROTOCOL = 1;

export const DEFAULT_PORT = 7777;

export const MESSAGE_BYTES = 16 * 1024;

export const NAME_CHARACTERS = 24;
