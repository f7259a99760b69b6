import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './command.ts';

/** For a command that starts programs of its own. */
export const WITH_PATH = { PATH: process.env.PATH };

export const node = (script: string): string => `"${process.execPath}" "${script}"`;

export interface ScriptedBot {
  readonly command: string;
  /** Every message that it has been sent, and whatever else it has noted, over all of its processes. */
  readonly notes: () => Readonly<Record<string, unknown>>[];
}

/**
 * A bot that lays its ships along the top rows and fires at every cell in turn, or takes the first free cell of tic-tac-toe.
 * `quirk` is JavaScript that runs first for each message, with `type`, `round`, `shots`, `view`, `say` and `note` at hand. It may return, to replace the usual reply.
 */
export function scriptedBot(quirk = ''): ScriptedBot {
  const folder = temporaryFolder();
  const [script, log] = [join(folder, 'bot.cjs'), join(folder, 'notes')];
  writeFileSync(log, '');
  writeFileSync(
    script,
    `const say = (reply) => console.log(JSON.stringify(reply));
    const note = (it) => require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(it) + '\\n');
    let rules, round;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const message = JSON.parse(line), { type, shots, view } = message;
      rules = message.rules ?? rules;
      round = message.round ?? round;
      note(message);
      ${quirk}
      if (type === 'hello') say({ name: 'scripted' });
      if (type === 'move') say({ move: { cell: [1, 2, 3, 4, 5, 6, 7, 8, 9].find((cell) => !view.moves.includes(cell)) } });
      if (type === 'place') say({ ships: rules.fleet.map(({ name }, i) => ({ name, at: 'A' + (2 * i + 1), direction: 'across' })) });
      if (type === 'shoot') say({ at: 'ABCDEFGHIJ'[shots.length % 10] + (Math.floor(shots.length / 10) % 10 + 1) });
    });`,
  );
  const lines = (): string[] => readFileSync(log, 'utf8').split('\n').slice(0, -1);
  return { command: node(script), notes: () => lines().map((line) => JSON.parse(line) as Record<string, unknown>) };
}
