// The lobby's screens, in lines.
import type { LobbyScreen } from '@crosscade/client';
import {
  hostControls,
  inviteLink,
  isInvite,
  isLoopback,
  leaderboardsOf,
  lifeInWords,
  loadBoards,
  loungeLink,
  myOffer,
  NO_LEADERS,
} from '@crosscade/client';
import { THIS_MACHINE_ONLY } from '../wording.ts';
import { classCommand } from './class-round.ts';
import type { Commands } from './commands.ts';
import { qrLines, reply } from './commands.ts';
import { profileCommand } from './profile.ts';
import { slowCommand } from './slow-matches.ts';
import { listTournaments } from './tournament.ts';

const reach = (link: string): string[] => (isLoopback(link) ? [THIS_MACHINE_ONLY] : []);

export const SCREENS: Readonly<Record<LobbyScreen, Commands[string]>> = {
  async handover(context, rest) {
    const made = await context.lounge.handover();
    if (!made.ok) return made;
    const { link, life } = made.value;
    const picture = rest.toLowerCase() === 'qr' ? await qrLines(context, link) : [];
    const terms = `It works once, for ${lifeInWords(life)}. Whoever opens it plays as you.`;
    return reply(context, ...picture, `Continue at: ${link}`, terms, ...reach(link));
  },
  async address(context) {
    const { url } = context.lounge.current;
    const offer = myOffer(context.lounge.current);
    const link = offer && isInvite(offer) ? inviteLink(url, offer) : loungeLink(context.lounge.current);
    return reply(context, ...(await qrLines(context, link)), link, ...reach(link));
  },
  async leaders(context) {
    const boards = await loadBoards(context.lounge);
    if (!boards.ok) return boards;
    const lines = leaderboardsOf(boards.value, context.lounge.current.me).flatMap(({ title, rankings }) => [
      ...(rankings.length > 0 ? [`${title}:`] : []),
      ...rankings.flatMap(({ caption, rows }) => [
        ...(caption === null ? [] : [caption]),
        ...rows.map(({ name, sentence }, index) => `${index + 1}. ${name}: ${sentence}.`),
      ]),
    ]);
    return reply(context, ...(lines.length > 0 ? lines : [NO_LEADERS]));
  },
  profile: profileCommand,
  class: classCommand,
  tournaments: listTournaments,
  slow: slowCommand,
  host(context) {
    const { waiting } = context.lounge.current.door;
    const controls = hostControls(context.lounge).map(({ label, status, setting }) =>
      setting ? `${label}: ${status}.` : `${label}: ${status}`,
    );
    return reply(context, ...controls, ...waiting.map(({ name, address }) => `At the door: ${name} (${address}).`));
  },
};
