<!-- @component The slider and buttons that step through a replay or a tutorial. -->
<script lang="ts">
  import type { Action, Key, Playback } from '@crosscade/client';
  import { keyName } from '@crosscade/client';
  import type { IconName } from '../../widgets/Icon.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { getReplayExport } from './context.ts';

  interface Props {
    playback: Playback;
    actions: readonly Action[];
    extras: readonly Action[];
    onjump: (step: number) => void;
  }

  const { playback, actions, extras, onjump }: Props = $props();
  const { step, steps, playing } = $derived(playback);
  const save = getReplayExport();
  const icons: Partial<Record<Key, IconName>> = $derived({
    left: 'back',
    right: 'forward',
    space: playing ? 'pause' : step === steps - 1 ? 'turnLeft' : 'play',
  });
  const buttons: readonly (Action & { icon?: IconName })[] = $derived([
    ...actions.filter(({ command }) => !command).map((action) => ({ ...action, icon: icons[action.key ?? ''] })),
    ...extras,
    ...(save ? [{ label: 'Export', key: null, icon: 'download' as const, run: save }] : []),
    ...actions.filter(({ command }) => command),
  ]);
</script>

<div class="remote" role="group" aria-label="Playback">
  <div class="track">
    <input
      type="range"
      aria-label="Step"
      min="1"
      max={steps}
      value={step + 1}
      oninput={({ currentTarget }) => onjump(currentTarget.valueAsNumber - 1)}
    />
    <span class="caption" aria-hidden="true">{step + 1}/{steps}</span>
  </div>
  <div class="row">
    {#each buttons as { label, key, icon, run } (key ?? label)}
      {const shortcut = $derived(key === 'left' || key === 'right' ? `Arrow${keyName(key)}` : key && keyName(key))}
      <button
        class={['button', { primary: key === 'space' }]}
        aria-label={label}
        aria-keyshortcuts={shortcut}
        onclick={run}
      >
        {#if icon}<Icon name={icon} />{/if}
        <span class={{ optional: icon }}>{label}</span>
        {#if key && shortcut === keyName(key)}<kbd class="for-keyboards" aria-hidden="true">{shortcut}</kbd>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .remote {
    container-type: inline-size;
    width: min(100%, 46rem);
    margin: 0 auto;
    padding: 0 0.25rem 0.375rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--page) 88%, transparent);
  }

  .track,
  .row {
    display: flex;
    gap: clamp(0.25rem, 1.2vmin, 0.625rem);
    align-items: center;
  }

  input {
    flex: 1;
    min-width: 0;
    height: clamp(1.5rem, 4dvh, 2.25rem);
    border-radius: var(--radius);
    outline-offset: -2px;
    accent-color: var(--accent);
    cursor: pointer;
  }

  .button {
    flex: 1 1 auto;
    min-height: clamp(2.375rem, 6dvh, 2.75rem);
    padding-inline: 0.375rem;
    font-size: 0.875rem;
  }

  @container (width < 40rem) {
    .optional,
    kbd {
      display: none;
    }
  }
</style>
