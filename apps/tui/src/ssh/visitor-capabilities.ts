import type { MessagePort } from 'node:worker_threads';
import { MessageChannel } from 'node:worker_threads';
import type { Cause, Dial } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import type { Cancel, Clock } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { transfer } from 'comlink';
import type { Capabilities, Home } from '../capabilities.ts';
import type { Visitor } from './login.ts';
import type { LoungeAddresses, RemoteDesk, SshLimits } from './ports.ts';
import type { Think } from './thinking.ts';
import { thinkingBy } from './thinking.ts';
import { visitorStorage } from './visitor-storage.ts';

/** What all sessions share. */
export interface Services {
  readonly desk: RemoteDesk;
  readonly limits: SshLimits;
  readonly think: Think;
  readonly lounge: () => LoungeAddresses;
}

interface SessionFacts {
  readonly visitor: Visitor;
  readonly address: string;
  readonly clock: Clock;
  readonly overLimit: (reason: string) => void;
}

/** Tokens are kept under this, so that they are found on any node and at any port. */
const PLACE = 'this lounge';

const asLocalhost = (url: string): string => url.replace(/\/\/(127\.0\.0\.1|\[::1\])(?=[:/])/, '//localhost');

function homeIn(lounge: Services['lounge']): Home {
  const { url } = lounge();
  return {
    url,
    admit: (address) =>
      [url, lounge().url, lounge().localUrl].includes(asLocalhost(address.url))
        ? ok({ ...address, url })
        : refuse("No other lounge can be joined from here: give an invite's code, or a link of this lounge."),
    passwordAdvice: 'use "ssh -t" to be asked, or "ssh -o SetEnv=CROSSCADE_PASSWORD=PASSWORD"',
  };
}

/** It takes no notice of the address to dial: there is no socket here, and only the one lounge at the other end. */
const dialTo =
  (desk: RemoteDesk, address: string, ports: Set<MessagePort>): Dial =>
  (_url, events) => {
    const { port1: mine, port2: theirs } = new MessageChannel();
    const answer = Promise.resolve(desk.connect(transfer(theirs, [theirs as never]), address));
    const cause = answer.then((taken): Cause => (taken.ok ? null : { reason: taken.reason }));
    ports.add(mine);
    void answer.then(({ ok: taken }) => taken && events.opened());
    mine.on('message', (text: string) => events.received(text));
    mine.on('close', () => {
      ports.delete(mine);
      void cause.then((why) => events.closed(why));
    });
    return { send: (text) => mine.postMessage(text), backlog: () => 0, close: () => mine.close() };
  };

const aboutFor = ({ id }: Visitor): Capabilities['about'] => ({
  title: 'Over ssh',
  paragraphs: [
    id === null
      ? 'You came without a key, so your name, seat and history end with this session. Make one with ssh-keygen to keep them.'
      : 'Your ssh key is who you are. The lounge keeps your name, seat, settings and history under it.',
    'There are no files here, so nothing is opened or exported. A word list can be pasted.',
  ],
});

/** The arcade and this lounge, and nothing else. `release` lets go of whatever the arcade has left open. */
export function visitorCapabilities(
  { desk, think, lounge }: Services,
  { visitor, address, clock, overLimit }: SessionFacts,
): Capabilities & { readonly release: Cancel } {
  const ports = new Set<MessagePort>();
  const [dial, thinking] = [dialTo(desk, address, ports), thinkingBy(think)];
  let released = false;
  return {
    storage: visitorStorage(desk, visitor.id, overLimit),
    files: null,
    openLounge: null,
    home: homeIn(lounge),
    connect: (documents) => async (credentials) => {
      const login = { ...credentials, documents, clock, place: PLACE, seed: crypto.randomUUID() };
      // An arcade that was on its way in when the session ended must not arrive after all.
      const unlessReleased: Dial = (...call) => {
        const socket = dial(...call);
        if (released) socket.close();
        return socket;
      };
      return LoungeClient.enter({ ...login, client: 'terminal', dial: unlessReleased });
    },
    textAt: (page) => desk.preview(new URL(page).searchParams.get('code') ?? ''),
    thinking,
    openLog: () => ({ trace: () => undefined, close: () => undefined }),
    about: aboutFor(visitor),
    release() {
      released = true;
      thinking.close();
      for (const port of ports) port.close();
    },
  };
}
