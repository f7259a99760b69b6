export type { Command, Ending, Standing, Terms, Verdict } from '../match/index.ts';
export { termsSchema } from '../match/terms.ts';
export { chatOpenTo } from '../protocol/chat.ts';
export type { Advice, Adviser, Advisers, Bot, BotMaker, Performance, Turn } from './bot.ts';
export type { Entry as HistoryEntry } from './history/entry.ts';
export { matchIdOf } from './history/entry.ts';
export { clearHistory, clearQuestion, loadHistory, playersHere } from './history/history.ts';
export * from './history/past-matches.ts';
export { loadReplay } from './history/replays.ts';
export * from './history/report.ts';
export * from './history/scores.ts';
export * from './history/stats.ts';
export * from './levels.ts';
export type { LocalMatch } from './local/local-match.ts';
export { newLocalMatch } from './local/local-match.ts';
export * from './local/local-table.ts';
export type { Address } from './lounge/address.ts';
export { hostLink, inviteLink, parseAddress, resumeLink } from './lounge/address.ts';
export * from './lounge/billing.ts';
export { computerInstead } from './lounge/stand-in.ts';
export * from './lounge/standings.ts';
export type { Dial, Socket, SocketEvents } from './lounge/connection.ts';
export type { Lobby } from './lounge/lobby.ts';
export { challengesToMe, myOffer, othersIn, underHouseRules } from './lounge/lobby.ts';
export * from './lounge/lounge-client.ts';
export type { Visit } from './lounge/visit.ts';
export { houseWordsTerms, offerWords } from './lounge/house-words.ts';
export * from './menu/catalog.ts';
export * from './menu/farewells.ts';
export * from './menu/choices.ts';
export * from './menu/help.ts';
export type { Field, Listing, Opponent } from './menu/listing.ts';
export { fieldOf } from './menu/listing.ts';
export * from './playback/replay-file.ts';
export { openReplay } from './playback/replay-reel.ts';
export type { Replay } from './playback/replay.ts';
export { openTutorial } from './playback/tutorial-reel.ts';
export type { Cue, GuideSection, Key, KeyHint, Line, Presenter } from './play/presenter.ts';
export type { Action, Scene } from './play/scene.ts';
export { Sitting } from './play/sitting.ts';
export {
  againstPerson,
  isMe,
  keyName,
  nameOf,
  questionBefore,
  roundLabel,
  titleOf,
  whoseFirst,
} from './play/wording.ts';
export * from './signal.ts';
export * from './stopwatch.ts';
export { hasSavedMatches } from './storage/match-folder.ts';
export type { StoragePort } from './storage/port.ts';
export type { SavedMatch } from './storage/saved-matches.ts';
export { loadMatch, saveMatch, unfinishedMatches } from './storage/saved-matches.ts';
export * from './storage/settings.ts';
export * from './storage/word-list.ts';
export { Shelf } from './storage/shelf.ts';
export { loadToken } from './storage/tokens.ts';
export * from './trace.ts';
export type { Playback, Player, Snapshot, SomeTable, Table } from './table.ts';
