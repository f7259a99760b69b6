import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DocumentStore, Replay } from '@crosscade/client';
import { loadReplay, readReplayFile, REPLAY_BYTES, replayText } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { bytesOf } from './platform/input-file.ts';
import { saveFile } from './platform/output-file.ts';

export async function loadReplayFile(path: string): Promise<Result<Replay>> {
  const bytes = await bytesOf(path, { what: 'replay', most: REPLAY_BYTES, remedy: 'name a file that was exported' });
  return bytes.ok ? readReplayFile(bytes.value) : bytes;
}

/** `which` is a file if there is one of that name or if it cannot be an id. Without it, the player's last match. */
export function findReplay(documents: DocumentStore, name: string, which?: string): Promise<Result<Replay>> {
  const isFile = which !== undefined && (existsSync(which) || !/^\w+$/.test(which));
  return isFile ? loadReplayFile(which) : loadReplay(documents, name, which);
}

const REPLAY = { name: 'a replay', start: /^\s*\{\s*"crosscade"\s*:\s*"replay"/ };

export const exportReplay = (path: string, replay: Replay, force?: boolean): Promise<Result<void>> =>
  saveFile(path, replayText(replay), { kind: REPLAY, force });

/** For a name typed in passing, which should not cost anybody a file. Gives where it is. */
export async function exportToNewFile(path: string, replay: Replay): Promise<Result<string>> {
  if (path === '') return refuse('The replay needs a file: type a name for it.');
  if (existsSync(path)) return refuse(`"${path}" is there already: name another file.`);
  const written = await exportReplay(path, replay);
  return written.ok ? ok(resolve(path)) : written;
}
