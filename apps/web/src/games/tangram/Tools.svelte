<!-- @component Each tool keeps its place while it is out of use, so that none moves under a finger. -->
<script lang="ts">
  import type { Key, Scene } from '@crosscade/client';
  import { againstPerson, keyName } from '@crosscade/client';
  import type { IconName } from '../../widgets/Icon.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { onPress } from './pressing.ts';

  interface Tool {
    readonly key: Key;
    readonly label: string;
    readonly icon: IconName;
    /** What does the same with a mouse. */
    readonly or?: string;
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
  const RESUME: Tool = { key: 'p', label: 'Resume', icon: 'play' };

  const { scene }: { scene: Scene<'tangram', unknown> } = $props();
  const { snapshot } = $derived(scene);
  const tools = $derived([
    ...ALWAYS,
    ...(snapshot.players.length === 1 ? [HINT] : []),
    ...(againstPerson(snapshot) || snapshot.rated ? [] : [snapshot.paused ? RESUME : PAUSE]),
  ]);

  const runnerOf = (key: Key): (() => void) | undefined => scene.actions.find((action) => action.key === key)?.run;
</script>

<div class="keypad" role="group" aria-label="Tools">
  {#each tools as tool (tool.key)}
    {const { key, label, icon, or } = $derived(tool)}
    <button
      class={['button', { primary: tool === RESUME }]}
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
