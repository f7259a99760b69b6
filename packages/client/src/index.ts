export type { Command, Ending, Terms, Verdict } from '@crosscade/core/match';
export { termsSchema } from '@crosscade/core/match';
export { chatOpenTo } from '@crosscade/core/protocol';
export type { Adviser, Advisers, Bot, BotMaker, Performance, Turn } from '@crosscade/ai/bot';
export * from './contests/class-board.ts';
export * from './contests/class-results.ts';
export * from './contests/class-round.ts';
export * from './contests/class-setup.ts';
export * from './contests/contest.ts';
export * from './contests/load-results.ts';
export * from './contests/results.ts';
export * from './contests/tournament.ts';
export * from './contests/tournament-actions.ts';
export * from './contests/tournament-setup.ts';
export * from './contests/tournament-table.ts';
export * from './counting.ts';
export * from './csv.ts';
export * from './daily/calendar.ts';
export * from './daily/day-model.ts';
export * from './daily/days.ts';
export * from './daily/tries.ts';
export type { BestTimes, Highlight, Rate } from './games/manifest.ts';
export type { HistoryEntry } from './history/entry.ts';
export { matchIdOf } from './history/entry.ts';
export { clearHistory, loadHistory, playersHere } from './history/history.ts';
export * from './history/past-matches.ts';
export { loadReplay } from './history/replays.ts';
export * from './history/report.ts';
export * from './history/stats-model.ts';
export * from './history/stats.ts';
export * from '@crosscade/ai/levels';
export type { LocalMatch } from './local/local-match.ts';
export { newLocalMatch } from './local/local-match.ts';
export * from './local/local-table.ts';
export * from './local/next-match.ts';
export { runningScore } from './local/afterword.ts';
export * from './lounge/address.ts';
export * from './lounge/invite-preview.ts';
export * from './lounge/labels.ts';
export * from './lounge/leaderboards.ts';
export * from './lounge/lobby-model.ts';
export * from './lounge/profile.ts';
export * from './lounge/proposal-form.ts';
export * from './lounge/session.ts';
export * from './lounge/slow-matches.ts';
export type { Cause, Dial, Socket } from './lounge/connection.ts';
export type { KnownClassRound, KnownTournament, Lobby } from './lounge/lobby.ts';
export { isInvite, isLasting } from '@crosscade/core/protocol';
export { challengesToMe, myOffer, othersIn, underHouseRules, yourMoveLabel } from './lounge/lobby.ts';
export * from './lounge/lounge-client.ts';
export type { Login, TurnedAway } from './lounge/login.ts';
export type { HostControl } from './lounge/host-controls.ts';
export { doorActions, hostControls, wordListAction } from './lounge/host-controls.ts';
export { doorNotice } from './lounge/notices.ts';
export * from './lounge/moderation.ts';
export * from './lounge/action.ts';
export { houseWordsTerms, offerWords } from './lounge/house-words.ts';
export * from './menu/catalog.ts';
export * from './menu/farewells.ts';
export * from './menu/choices.ts';
export * from './menu/help.ts';
export * from './menu/field.ts';
export * from './menu/preferences.ts';
export * from './menu/setup-model.ts';
export type { Opponent } from './opponents.ts';
export * from './parsing.ts';
export * from './playback/replay-file.ts';
export { openReplay } from './playback/replay-frames.ts';
export type { Replay } from './playback/replay.ts';
export { openTutorial } from './playback/tutorial-frames.ts';
export * from './play/analysis.ts';
export { questionBefore } from './play/commands.ts';
export type { Cue, GuideSection, Key, KeyHint, Narration, Presenter } from './play/presenter.ts';
export * from './play/round-time.ts';
export type { Action, Scene } from './play/scene.ts';
export { beforeLanding } from './play/scene.ts';
export * from './play/second-press.ts';
export { MatchController } from './play/match-controller.ts';
export {
  againstPerson,
  does,
  inClassRound,
  inTournament,
  isMe,
  isOtherLayout,
  keyName,
  LEFT_ELSEWHERE,
  nameOf,
  OTHER_LAYOUT,
  RECONNECTING,
  roundLabel,
  titleOf,
  who,
  whose,
  whoseFirst,
} from './play/wording.ts';
export * from './signal.ts';
export * from './stopwatch.ts';
export { hasSavedMatches } from './storage/match-folder.ts';
export type { SavedMatch } from './storage/saved-matches.ts';
export { loadMatch, saveNewMatch, unfinishedMatches } from './storage/saved-matches.ts';
export * from './storage/settings.ts';
export * from './storage/word-list.ts';
export type { StoragePort } from './storage/document-store.ts';
export { DocumentStore } from './storage/document-store.ts';
export { loadToken } from './storage/tokens.ts';
export * from './trace.ts';
export { holdsSeat, isSlowMatch } from './table.ts';
export type { Playback, Player, Snapshot, SomeTable, Table } from './table.ts';
