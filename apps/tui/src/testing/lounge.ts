import type { Circumstances } from './command.ts';
import { RunningCommand } from './command.ts';
import { Seat } from './seat.ts';

/** A real lounge on a free port, with the link that makes a host. */
export async function loungeWith(flags = ''): Promise<{ readonly url: string; readonly hostLink: string }> {
  const lounge = new RunningCommand(`host --port 0 ${flags}`);
  const url = await lounge.prints(/^Lounge: (\S+)$/m);
  return { url, hostLink: /works once\): (\S+)/.exec(lounge.errors)?.[1] ?? '' };
}

export async function inLobby(address: string, name: string, given?: Circumstances): Promise<Seat> {
  const seat = new Seat(['join', address, '--name', name], given);
  await seat.sees('Things to do');
  return seat;
}

/** A person at a terminal in plain mode. */
export class Typist extends RunningCommand {
  constructor(args: string, given?: Circumstances) {
    super(`${args} --plain`.trim(), { ...given, terminal: { columns: 80, rows: 24 } });
  }

  /** Waits for an answer that is printed after the line, and gives the pattern's group. */
  says(line: string, answer: RegExp): Promise<string> {
    const printed = this.output.length;
    this.stdin.write(`${line}\n`);
    return this.prints(new RegExp(`^[^]{${printed}}[^]*?${answer.source}`));
  }
}

export async function inPlainLobby(address: string, name: string, given?: Circumstances): Promise<Typist> {
  const typist = new Typist(`join ${address} --name ${name}`, given);
  await typist.prints(/Here with you|Nobody else is here/);
  return typist;
}
