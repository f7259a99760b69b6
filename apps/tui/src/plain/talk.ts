// The lounge's commands that work at a table as well as in the lobby.
import { chatOpenTo } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { PHRASES } from '@crosscade/core/protocol';
import type { CommandContext, Commands } from './commands.ts';
import { reply } from './commands.ts';
import { introduced, spoken, whoIsHere } from './lobby-news.ts';
import { SCREENS } from './screens.ts';

export const TALK_HELP = [
  'To talk: /say TEXT, /phrases for the set ones, and /chat for all that was said.',
  'To continue on another device: /handover, or /handover qr. For the address or your invite as a QR code: /qr.',
];

/** The table at which there is somebody to talk to. */
function seatOf({ lounge }: CommandContext): string | undefined {
  const { table } = lounge.current;
  return table && table.current.seat !== null ? table.id : undefined;
}

function say(context: CommandContext, text: string): Promise<Result<void>> | Result<void> {
  const { lounge } = context;
  const { mode, why } = chatOpenTo(lounge.current);
  if (mode !== 'phrases') return lounge.say(text, seatOf(context));
  const phrase = PHRASES.find((set, index) => [String(index + 1), set.toLowerCase()].includes(text.toLowerCase()));
  return phrase ? lounge.say(phrase, seatOf(context)) : refuse(`${why} Type /phrases for them.`);
}

export const TALK: Commands = {
  say,
  phrases: (context) =>
    reply(
      context,
      ...PHRASES.map((phrase, index) => `${index + 1}. ${phrase}`),
      'While only these are allowed, /say takes a number.',
    ),
  chat(context) {
    const { chat, tableChat } = context.lounge.current;
    const lines = seatOf(context) === undefined ? chat : tableChat;
    return reply(context, ...(lines.length > 0 ? lines.map(spoken) : ['Nothing has been said yet.']));
  },
  async who(context, part) {
    if (part === '' && !context.lounge.current.table) return reply(context, whoIsHere(context.lounge.current));
    const found = (await context.lounge.search(part)).filter(({ seen }) => part !== '' || seen === undefined);
    return reply(
      context,
      found.length > 0 ? `Found: ${found.map(introduced).join('; ')}.` : 'Nobody here has such a name.',
    );
  },
  handover: SCREENS.handover,
  qr: SCREENS.address,
};
