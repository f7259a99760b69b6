<script lang="ts">
  import type { WeaponSlot } from '@crosscade/client/tangram';
  import type { Weapon } from '@crosscade/core/games/tangram';
  import Icon from '../../widgets/Icon.svelte';
  import { onPress } from './pressing.ts';

  const { slots, onfire }: { slots: readonly WeaponSlot[]; onfire: (weapon: Weapon) => void } = $props();
</script>

<div class="keypad" role="group" aria-label="Your weapons">
  {#each slots as slot (slot.weapon)}
    {const { weapon, name, key, state } = $derived(slot)}
    <!-- One that cannot be fired still takes a press, and the status then says why. -->
    <button
      class={['button', state, { primary: state === 'ready' }]}
      aria-label="{name}, {state}"
      aria-disabled={state !== 'ready'}
      aria-keyshortcuts={key}
      {@attach onPress(() => onfire(weapon))}
    >
      <Icon name={weapon} />
      <span class="words"><span class="name">{name}</span> <small>{state}</small></span>
      <kbd class="for-keyboards" aria-hidden="true">{key}</kbd>
    </button>
  {/each}
</div>

<style>
  .button {
    gap: clamp(0.25rem, 1.2vmin, 0.75rem);
    padding: 0;
    font-size: clamp(0.75rem, 1.8vmin, 1rem);
    line-height: 1.1;
    touch-action: none;
  }

  .words {
    display: grid;
    text-align: left;
  }

  small {
    font-weight: 400;
  }

  .waiting,
  .used {
    color: var(--dim);
    cursor: not-allowed;
  }

  .used {
    border-style: dashed;
    --face: var(--page);
    box-shadow: none;
  }

  .used .name {
    text-decoration: line-through;
  }
</style>
