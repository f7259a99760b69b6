import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { DoorState, Offer, SshAddress } from '@crosscade/core/protocol';
import { DEFAULT_PORT } from '@crosscade/core/protocol';

/** Node and browsers both have it, but core is compiled against neither. */
declare const URL: new (url: string) => Readonly<Record<'protocol' | 'host' | 'pathname' | 'hash', string>>;

export interface Address {
  /** The lounge's page: `http` or `https`, and ending in a slash. */
  readonly url: string;
  /** The invite's code, when the address was an invite link. */
  readonly code: string | null;
  /** Set when it was a link that moves a player to this device. */
  readonly pass?: string;
  /** Set when it was the host link. */
  readonly key?: string;
  /** Set when it was the link that a host shows, which stands for the password. */
  readonly door?: string;
  /** Set when it was a tournament's link. */
  readonly tournament?: string;
}

/** Reads `host`, `host:port`, an `http`, `https`, `ws` or `wss` URL with or without a path, and a lounge's links. */
export function parseAddress(text: string): Result<Address> {
  const typed = text.trim();
  const refusal = refuse(`"${typed}" is not a lounge's address: give host, host:port or a link from the lounge.`);
  const hasScheme = /^[a-z][a-z\d+.-]*:\/\//i.test(typed);
  const bracketed = typed.replace(/^[\da-f]*(:[\da-f]*){2,7}$/i, '[$&]');
  const withPort = bracketed.replace(/^([^/#:]+|\[[^\]]+\])(?=$|[/#])/, `$1:${DEFAULT_PORT}`);
  try {
    const { protocol, host, pathname, hash } = new URL(hasScheme ? typed : `http://${withPort}`);
    if (!/^(http|ws)s?:$/.test(protocol)) return refusal;
    const path = pathname.replace(/\/(index\.html)?$/, '');
    const [, kind, secret] = /^#\/(join|resume|host|door)\/([^/]+)/.exec(hash) ?? [];
    const held = (wanted: string): string | undefined => (kind === wanted ? secret : undefined);
    const [, tournament] = /^#\/lounge\/tournament\/([\w-]{1,64})$/.exec(hash) ?? [];
    const url = `${protocol.replace('ws', 'http')}//${host}${path}/`;
    return ok({
      url,
      code: held('join') ?? null,
      pass: held('resume'),
      key: held('host'),
      door: held('door'),
      tournament,
    });
  } catch {
    return refusal;
  }
}

/** The socket shares the page's address, so a proxy needs one rule for both. */
export const socketUrl = (loungeUrl: string): string => loungeUrl.replace(/^http/, 'ws');

/** The code is in the fragment, which reaches no server's log. */
export const inviteLink = (loungeUrl: string, { code, longCode }: Pick<Offer, 'code' | 'longCode'>): string =>
  `${loungeUrl}#/join/${longCode ?? code}`;

/** The lounge's address as a link or a QR code has it. A host's lets people past the password. */
export const loungeLink = ({ url, door }: { readonly url: string; readonly door: DoorState }): string =>
  door.key === null ? url : `${url}#/door/${door.key}`;

export const tournamentLink = (loungeUrl: string, id: string): string => `${loungeUrl}#/lounge/tournament/${id}`;

export const resumeLink = (loungeUrl: string, pass: string): string => `${loungeUrl}#/resume/${pass}`;

export const hostLink = (loungeUrl: string, key: string): string => `${loungeUrl}#/host/${key}`;

/** What to type to come in over ssh. With a command of the arcade's, ssh has to be asked for a terminal. */
export const sshCommand = ({ host, port }: SshAddress, command?: string): string =>
  command === undefined ? `ssh -p ${port} ${host}` : `ssh -t -p ${port} ${host} ${command}`;

/** The same, to take up an invite. */
export const sshInvite = (ssh: SshAddress, { code }: Pick<Offer, 'code'>): string => sshCommand(ssh, `join ${code}`);

/** People paste the whole link where its code is asked for. */
export function codeIn(text: string): Result<string> {
  if (/[:/]/.test(text) && !text.includes('#') && parseAddress(text).ok)
    return refuse('That link has no invite code in it: paste the whole invite link, with the part after its #.');
  const link = text.includes('#') ? parseAddress(text) : null;
  const code = link ? link.ok && link.value.code : text.trim();
  return code ? ok(code) : refuse("That is no invite: type its code, which is on the inviter's screen.");
}
