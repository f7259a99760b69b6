<!-- @component Goes through a player's shots, by buttons, a slider or the arrow keys. -->
<script lang="ts">
  import { takeFocus } from '../../../platform/focus.ts';
  import Icon from '../../../widgets/Icon.svelte';

  const STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

  let { number = $bindable(), shots }: { number: number; shots: number } = $props();

  function step(by: number): void {
    number = Math.min(shots, Math.max(1, number + by));
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (by === undefined || event.altKey || event.metaKey) return;
    // The choice of player would take these keys too, and still has Up and Down.
    event.preventDefault();
    step(by);
  }
</script>

<svelte:window {onkeydown} />

<div>
  <button class="button" aria-label="Previous shot" onclick={() => step(-1)}><Icon name="back" /></button>
  <input type="range" aria-label="Shot" min="1" max={shots} bind:value={number} {@attach takeFocus} />
  <button class="button" aria-label="Next shot" onclick={() => step(1)}><Icon name="forward" /></button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.625rem;
    align-items: center;
  }

  .button {
    padding: 0 0.625rem;
  }

  input {
    height: 2.25rem;
    border-radius: var(--radius);
    accent-color: var(--accent);
    cursor: pointer;
  }
</style>
