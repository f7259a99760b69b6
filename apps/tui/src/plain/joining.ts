// Ways into a lounge from the prompt: somebody else's, or one's own.
import type { Address } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { DEFAULT_PORT, parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { LoginPrompts } from '../arrival.ts';
import { arrive, hostAddress } from '../arrival.ts';
import { isPort } from '../own-lounge.ts';
import type { Dialogue } from './dialogue.ts';
import { PLAYABLE } from './games.ts';
import { LOBBY_WELCOME } from './lobby.ts';

export const linePrompts = (dialogue: Dialogue): LoginPrompts => ({
  games: PLAYABLE,
  showWait(reason) {
    dialogue.say(reason);
    return () => undefined;
  },
  askPassword: (reason) => dialogue.askUnseen(`${reason} Type the password.`),
  async introduce(offered, first) {
    dialogue.say(...first);
    for (;;) {
      const line = await dialogue.ask(`What should the arcade call you? Type a name, or press Enter for ${offered}.`);
      if (!line) return null;
      const name = parseName(line);
      if (name.ok) return name.value;
      dialogue.say(name.reason);
    }
  },
  async askName(reason) {
    let name: Result<string> = refuse(reason);
    while (!name.ok) {
      const line = await dialogue.ask(`${name.reason} Type another name:`);
      if (line === null) return null;
      name = parseName(line);
    }
    return name.value;
  },
});

export async function join(arcade: Arcade, dialogue: Dialogue, address: Address): Promise<Result<unknown>> {
  const arrival = await arrive(arcade, address, linePrompts(dialogue));
  if (arrival.ok) dialogue.say(...LOBBY_WELCOME);
  return arrival;
}

export async function host(arcade: Arcade, dialogue: Dialogue, typed: string): Promise<Result<unknown>> {
  if (typed !== '' && !isPort(typed)) return refuse('End the line with a port from 0 to 65535, or with nothing.');
  if (arcade.ownLounge) return refuse('You are hosting already: type help for what a host can do.');
  const port = typed === '' ? DEFAULT_PORT : Number(typed);
  const lounge = await arcade.host({ port });
  if (lounge.ok) return join(arcade, dialogue, await hostAddress(lounge.value));
  if (lounge.code !== 'port-in-use') return lounge;
  return refuse(
    `Port ${port} is in use: type "host 0" for a free one, or "join localhost:${port}" if that is a lounge.`,
  );
}

/** Only a person is asked. */
export async function mayQuit(arcade: Arcade, dialogue: Dialogue): Promise<boolean> {
  const warning = arcade.partingWarning;
  return warning === null || /^y/i.test((await dialogue.ask(`${warning} Quit? (yes or no)`)) ?? 'yes');
}

/** A host's first Ctrl+C only warns of the matches that it would stop. */
export function warnOnInterrupt(arcade: Arcade, dialogue: Dialogue): void {
  let warned = false;
  arcade.world.beforeInterrupt?.(() => {
    const warning = warned || !dialogue.interactive ? null : arcade.partingWarning;
    if (warning === null) return false;
    warned = true;
    dialogue.say(`${warning} Press Ctrl+C again to quit.`);
    return true;
  });
}
