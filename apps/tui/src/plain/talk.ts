// The lounge's commands that work at a table as well as in the lobby.
import { chatOpenTo, inviteLink, isInvite, isLoopback, lifeInWords, loungeLink, myOffer } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { PHRASES } from '@crosscade/core/protocol';
import { themeFor } from '../widgets/theme.ts';
import { THIS_MACHINE_ONLY } from '../wording.ts';
import type { Commands, Counter } from './counter.ts';
import { reply } from './counter.ts';
import { introduced, spoken, whoIsHere } from './lobby-news.ts';

export const TALK_HELP = [
  'To talk: /say TEXT, /phrases for the set ones, and /chat for all that was said.',
  'To continue on another device: /handover, or /handover qr. For the address or your invite as a QR code: /qr.',
];

/** On request only, since it is noise to a screen reader. */
async function qrLines({ arcade }: Counter, link: string): Promise<string[]> {
  const { qrCode, qrRows } = await import('../widgets/qr-code.ts');
  const { shade, unicode } = themeFor(arcade.world.env, arcade.settings.colours);
  const code = unicode ? qrCode(link) : null;
  return code ? qrRows(code, shade === 'light') : ['No QR code can be drawn here: type the link instead.'];
}

const reach = (link: string): string[] => (isLoopback(link) ? [THIS_MACHINE_ONLY] : []);

/** The table at which there is somebody to talk to. */
function seatOf({ lounge }: Counter): string | undefined {
  const { table } = lounge.current;
  return table && table.current.seat !== null ? table.id : undefined;
}

function say(counter: Counter, text: string): Promise<Result<void>> | Result<void> {
  const { lounge } = counter;
  const { mode, why } = chatOpenTo(lounge.current);
  if (mode !== 'phrases') return lounge.say(text, seatOf(counter));
  const phrase = PHRASES.find((set, index) => [String(index + 1), set.toLowerCase()].includes(text.toLowerCase()));
  return phrase ? lounge.say(phrase, seatOf(counter)) : refuse(`${why} Type /phrases for them.`);
}

export const TALK: Commands = {
  say,
  phrases: (counter) =>
    reply(
      counter,
      ...PHRASES.map((phrase, index) => `${index + 1}. ${phrase}`),
      'While only these are allowed, /say takes a number.',
    ),
  chat(counter) {
    const { chat, tableChat } = counter.lounge.current;
    const lines = seatOf(counter) === undefined ? chat : tableChat;
    return reply(counter, ...(lines.length > 0 ? lines.map(spoken) : ['Nothing has been said yet.']));
  },
  async who(counter, part) {
    if (part === '' && !counter.lounge.current.table) return reply(counter, whoIsHere(counter.lounge.current));
    const found = (await counter.lounge.search(part)).filter(({ seen }) => part !== '' || seen === undefined);
    return reply(
      counter,
      found.length > 0 ? `Found: ${found.map(introduced).join('; ')}.` : 'Nobody here has such a name.',
    );
  },
  async handover(counter, rest) {
    const made = await counter.lounge.handover();
    if (!made.ok) return made;
    const { link, life } = made.value;
    const picture = rest.toLowerCase() === 'qr' ? await qrLines(counter, link) : [];
    const terms = `It works once, for ${lifeInWords(life)}. Whoever opens it plays as you.`;
    return reply(counter, ...picture, `Continue at: ${link}`, terms, ...reach(link));
  },
  async qr(counter) {
    const { url } = counter.lounge.current;
    const offer = myOffer(counter.lounge.current);
    const link = offer && isInvite(offer) ? inviteLink(url, offer) : loungeLink(counter.lounge.current);
    return reply(counter, ...(await qrLines(counter, link)), link, ...reach(link));
  },
};
