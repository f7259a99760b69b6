<!-- @component Each tool keeps its place while it is out of use, so that none moves under a finger. -->
<script lang="ts">
  import type { Action, Key } from '@crosscade/client';
  import { keyName } from '@crosscade/client';
  import Icon from '../../widgets/Icon.svelte';
  import { onPress } from './pressing.ts';
  import type { Tool } from './tool-list.ts';

  const { tools, actions }: { tools: readonly Tool[]; actions: readonly Action[] } = $props();

  const runnerOf = (key: Key): (() => void) | undefined => actions.find((action) => action.key === key)?.run;
</script>

<div class="keypad" role="group" aria-label="Tools">
  {#each tools as tool (tool.key)}
    {const { key, label, icon, or } = $derived(tool)}
    <button
      class={['button', { primary: tool.primary }]}
      disabled={!runnerOf(key)}
      title="{label} ({keyName(key)}{or ? `, or ${or}` : ''})"
      aria-keyshortcuts={keyName(key)}
      {@attach onPress(() => runnerOf(key)?.())}
    >
      <Icon name={icon} />
      <span>{label}</span>
      <kbd class="for-keyboards" aria-hidden="true">{key === 'backspace' ? '⌫' : keyName(key)}</kbd>
    </button>
  {/each}
</div>

<style>
  .button {
    flex-wrap: wrap;
    gap: 0.125rem 0.5rem;
    align-content: center;
    padding: 0.25rem 0;
    font-size: clamp(0.75rem, 1.5vmin, 0.8125rem);
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.03em;
    touch-action: none;
  }

  span {
    flex-basis: 100%;
    white-space: normal;
    order: 1;
  }

  kbd {
    color: var(--dim);
  }

  .primary kbd {
    color: inherit;
  }
</style>
