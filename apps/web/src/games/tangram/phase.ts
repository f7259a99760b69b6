import type { Snapshot } from '@crosscade/client';

export type Phase = 'running' | 'paused' | 'over';

export const phaseOf = ({ ending, paused }: Snapshot<'tangram'>): Phase =>
  ending ? 'over' : paused ? 'paused' : 'running';
