import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import type { ClientChannel } from 'ssh2';
import ssh2 from 'ssh2';

const PATIENCE = 20_000;

export interface Window {
  readonly cols: number;
  readonly rows: number;
}

/** A visitor with a key of their own, by ssh2's client, since two hundred OpenSSH processes would be what is measured. */
export class Visitor {
  readonly #client: ssh2.Client;
  readonly #channel: ClientChannel;
  #output = '';
  #lastWords = '';
  #look: (() => void) | null = null;

  static async arrive(port: number, name: string, command: string, window: Window): Promise<Visitor> {
    const privateKey = ssh2.utils.generateKeyPairSync('ed25519').private;
    const client = new ssh2.Client().connect({ host: '127.0.0.1', port, username: name, privateKey });
    await once(client, 'ready');
    client.setNoDelay(true);
    const pty = { ...window, term: 'xterm-256color' };
    return new Promise((resolve, reject) =>
      client.exec(`${command} --name ${name}`, { pty }, (error, channel) =>
        error ? reject(error) : resolve(new Visitor(client, channel)),
      ),
    );
  }

  private constructor(client: ssh2.Client, channel: ClientChannel) {
    this.#client = client;
    this.#channel = channel.setEncoding('utf8').on('data', (text: string) => {
      this.#output = this.#output.slice(-50_000) + text;
      this.#lastWords = (this.#lastWords + text).slice(-4_000);
      this.#look?.();
    });
  }

  /** What has come before is forgotten. */
  type(keys: string): void {
    this.#output = '';
    this.#channel.write(keys);
  }

  sees(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new Error(`No ${pattern} came after: ${stripVTControlCharacters(this.#lastWords)}`));
      const timer = setTimeout(giveUp, PATIENCE);
      this.#look = () => {
        const found = pattern.exec(this.#output);
        if (!found) return;
        this.#look = null;
        clearTimeout(timer);
        resolve(found);
      };
      this.#look();
    });
  }

  /** By Ctrl+C, or else as a laptop does whose network has gone. */
  async leave(politely: boolean): Promise<void> {
    if (politely) await once(this.#channel.end('\x03'), 'close');
    await once(this.#client.destroy(), 'close');
  }
}
