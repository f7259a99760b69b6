import type { Key, Snapshot } from '@crosscade/client';
import { againstPerson } from '@crosscade/client';
import type { IconName } from '../../widgets/Icon.svelte';

export interface Tool {
  readonly key: Key;
  readonly label: string;
  readonly icon: IconName;
  /** What does the same with a mouse. */
  readonly or?: string;
  readonly primary?: true;
}

const ALWAYS: readonly Tool[] = [
  { key: 'q', label: 'Turn left', icon: 'turnLeft', or: 'the wheel' },
  { key: 'e', label: 'Turn right', icon: 'turnRight', or: 'the wheel' },
  { key: 'w', label: 'Flip', icon: 'flip', or: 'a right click' },
  { key: 'backspace', label: 'Put back', icon: 'tray' },
  { key: 'u', label: 'Undo', icon: 'undo' },
];
const HINT: Tool = { key: 'h', label: 'Hint', icon: 'hint' };
const PAUSE: Tool = { key: 'p', label: 'Pause', icon: 'pause' };
const RESUME: Tool = { key: 'p', label: 'Resume', icon: 'play', primary: true };

export const EDITOR_TOOLS: readonly Tool[] = [...ALWAYS, { key: '0', label: 'Clear', icon: 'bin' }];

export const toolsIn = (snapshot: Snapshot<'tangram'>): Tool[] => [
  ...ALWAYS,
  ...(snapshot.players.length === 1 ? [HINT] : []),
  ...(againstPerson(snapshot) || snapshot.rated ? [] : [snapshot.paused ? RESUME : PAUSE]),
];
