import type { GuideSection } from '../play/presenter.ts';

/** The help for the arcade itself. Each front end adds how to get around it, and where its log is. */
export const ARCADE_HELP: readonly GuideSection[] = [
  {
    title: 'Playing',
    paragraphs: [
      'Pick a game, then an opponent: the computer, a friend at this device, or somebody in a lounge. Your choices are remembered.',
      'Each game has a tutorial that plays itself, and ? opens its guide while you play.',
      'The daily puzzles are the same for everybody, and only the first try counts. Solve one on its day, without hints, to keep up a streak.',
    ],
  },
  {
    title: 'With others',
    paragraphs: [
      'A lounge is where terminals and browsers meet. One person hosts it, and the others open its address. Nobody needs an account.',
      'There you can challenge somebody, or send an invite link. If you drop out, your seat is kept.',
    ],
  },
  {
    title: 'Stats and replays',
    paragraphs: [
      'Every round is recorded on this device under your name, so several people can share it: change the name in the settings.',
      'The stats list your matches. Each has a replay, which you can export and open in a terminal or a browser.',
      'A figure solved with a hint sets no record, and a win with a turn taken back adds to no streak. Moving a piece back in a puzzle costs only time.',
    ],
  },
];
