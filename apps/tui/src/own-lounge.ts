import type { Result } from '@crosscade/core/kernel';

export const DEFAULT_SSH_PORT = 2222;

export interface SshEntrance {
  /** What a visitor types. */
  readonly command: string;
  /** Of the host key, as ssh shows it on a first visit. */
  readonly fingerprint: string;
}

/** A lounge that runs in this process. */
export interface OwnLounge {
  readonly localUrl: string;
  /** The address to give to others. */
  readonly url: string;
  readonly lan: boolean;
  /** Names its data, which stay the same when its port does not. */
  readonly place: string;
  hostKey(): Promise<string>;
  guests(): { readonly id: string; readonly name: string; readonly playing: boolean }[];
  openToLan(): Promise<Result<string>>;
  /** Null until it is switched on. */
  readonly ssh: SshEntrance | null;
  openSsh(port: number): Promise<Result<SshEntrance>>;
  close(): Promise<void>;
}

export interface HostOptions {
  readonly port: number;
  readonly lan?: boolean;
}

export type OpenLounge = (options: HostOptions) => Promise<Result<OwnLounge>>;

const MOST_NAMED = 3;

/** What a host should hear before quitting, or null when that would stop nobody else's match. */
export function partingWarning(lounge: OwnLounge | null, me: string | undefined): string | null {
  const names = (lounge?.guests() ?? []).filter(({ id, playing }) => playing && id !== me).map(({ name }) => name);
  if (names.length === 0) return null;
  const who = names.length > MOST_NAMED ? `${names.length} people` : names.join(', ');
  return `${who} ${names.length === 1 ? 'is' : 'are'} playing in your lounge, which closes when you quit. Matches are kept until you host again.`;
}

export const isPort = (text: string): boolean => /^\d{1,5}$/.test(text) && Number(text) <= 65_535;
