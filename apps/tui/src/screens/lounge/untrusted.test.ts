import { once } from 'node:events';
import { termsSchema } from '@crosscade/client';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { loungeWith, Typist } from '../../testing/lounge.ts';
import { Seat } from '../../testing/seat.ts';

const JUNK = '{red-bg}\x1b]0;owned\x07\x9b2J\u202e\n';
const STEERING = ['\x1b]', '\x9b', '\u202e'];

const junk = (word) => word + JUNK;
const person = (id) => ({ id, name: junk(id) });

async function serve(connected) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', connected);
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Answers as a lounge would, with junk in every text. */
async function mockLounge() {
  let tell;
  const house = { chat: 'on', gentle: false, list: { title: junk('list'), count: 1 }, locked: false, removed: 0 };
  const answers = ({ ref }) => ({
    hello: [
      {
        type: 'welcome',
        you: { ...person('me'), host: true, muted: false },
        token: 't',
        url: junk('url'),
        house,
        offers: [],
        seating: null,
      },
    ],
    lobby: [
      {
        type: 'lobby',
        total: 1,
        players: [
          { ...person('bo'), status: 'free', client: 'browser', waiting: junk('game'), address: junk('address') },
        ],
        matches: [{ match: 'm', game: 'hangman', players: [person('cy'), person('di')] }],
      },
      { type: 'chat', lines: [{ from: person('bo'), text: junk('said'), date: 1 }] },
    ],
    boards: [
      {
        type: 'done',
        ref,
        boards: {
          leaders: [{ game: 'tangram', name: junk('leader'), won: 1, lost: 0, drawn: 0 }],
          times: [{ game: 'tangram', title: junk('figure'), name: junk('racer'), time: 1 }],
        },
      },
    ],
    say: [{ type: 'refused', ref, reason: junk('refusal') }],
    ping: [{ type: 'pong' }],
  });
  const url = await serve((socket) => {
    tell = (message) => socket.send(JSON.stringify(message));
    socket.on('message', (data) => answers(JSON.parse(data))[JSON.parse(data).type]?.forEach(tell));
  });
  const terms = termsSchema.parse({ game: 'hangman', options: { players: 2, list: null } });
  return {
    url,
    challenge: () => tell({ type: 'offer', offer: { code: 'C', from: person('rival'), to: person('me'), terms } }),
    dismiss: () => tell({ type: 'goodbye', why: 'removed', reason: junk('farewell') }),
  };
}

const steeringIn = ({ output, errors }) => STEERING.filter((sign) => (output + errors).includes(sign));

test("on a screen, all of a lounge's text stays text", async () => {
  const lounge = await mockLounge();
  const ann = new Seat(`join ${lounge.url}`, { terminal: { columns: 160, rows: 48 } });
  for (const word of ['me', 'url', 'bo', 'address', 'cy', 'said']) await ann.sees(`${word}{red-bg}`);
  await ann.click('Leaderboards');
  await ann.sees(/leader\{red-bg\}[^]*figure\{red-bg\}[^]*racer\{red-bg\}/);
  ann.press('escape');
  await ann.click('Host controls');
  await ann.sees('list{red-bg}');
  ann.press('escape');
  ann.type('hello\r');
  await ann.sees('refusal{red-bg}');
  lounge.challenge();
  await ann.sees('rival{red-bg}');
  lounge.dismiss();
  await ann.sees('farewell{red-bg}');
  expect([steeringIn(ann), ann.bells]).toEqual([[], 1]);
});

test('and in plain mode too', async () => {
  const lounge = await mockLounge();
  const ann = new Typist(`join ${lounge.url}`);
  await ann.prints(/url\{red-bg\}[^]*list\{red-bg\}[^]*address\{red-bg\}[^]*said\{red-bg\}/);
  await ann.says('matches\nleaders\nsay hello', /cy\{red-bg\}[^]*racer\{red-bg\}[^]*refusal\{red-bg\}/);
  lounge.challenge();
  await ann.prints(/rival\{red-bg\}/);
  lounge.dismiss();
  expect([await ann.exitCode, steeringIn(ann), ann.errors]).toEqual([1, [], expect.stringMatching(/^farewell.*\n$/)]);
});

test("so do a match's names, clue and chat", async () => {
  const { url } = await loungeWith();
  const tampered = await serve((client) => {
    const lounge = new WebSocket(url.replace('http', 'ws')).on('error', () => undefined);
    const opened = once(lounge, 'open');
    client.on('message', (data) => void opened.then(() => lounge.send(String(data))));
    client.on('close', () => lounge.close());
    lounge.on('message', (data) => client.send(String(data).replaceAll('TAINT', JSON.stringify(JUNK).slice(1, -1))));
  });
  const bo = new Typist(`play hangman --lounge ${url} --name BoTAINT --first them`);
  const code = await bo.prints(/Code: (\w+)/);
  const ann = new Seat(`join ${tampered}#/join/${code}`, { terminal: { columns: 160, rows: 48 } });
  await bo.prints(/What you type now is not shown/);
  bo.stdin.write('otter: clueTAINT\n');
  await ann.sees(/Bo\{red-bg\}[^]*clue\{red-bg\}/);
  bo.stdin.write('/say saidTAINT\n');
  await ann.sees('said{red-bg}');
  expect(steeringIn(ann)).toEqual([]);
});
