<!-- @component The row of a form that says which figures will be dealt, and opens the gallery over it. -->
<script lang="ts">
  import { inModeOf } from '@crosscade/client/tangram';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Waiting from '../../../widgets/Waiting.svelte';
  import type { FormRowProps } from '../../web-game.ts';

  const { terms, onchange }: FormRowProps<'tangram'> = $props();
  const { chosen, count } = $derived(terms.options);
  const dealt = $derived(count * terms.rounds);
  const summary = $derived(
    [
      ...chosen.slice(0, dealt).map(({ name }) => name),
      ...(dealt > chosen.length ? [`${dealt - chosen.length} at random`] : []),
    ].join(', '),
  );
  /** While the gallery is open, the form as it was before. */
  let form = $state.raw<typeof terms | null>(null);
  const open = $derived(form !== null);
  const close = (): void => void (form = null);

  /** Enter on one of the gallery's categories would submit the form that lies under it. */
  function onkeydown(event: KeyboardEvent): void {
    const onCategory = event.target instanceof HTMLInputElement && event.target.type === 'radio';
    if (open && onCategory && event.key === 'Enter') event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#snippet done()}<button class="button primary" type="button" onclick={close}>Done</button>{/snippet}

<div class="labelled">
  <span class="caption">Dealt</span>
  <p class="clipped">{summary}</p>
  <button class="button" type="button" onclick={() => (form = terms)}>Pick figures</button>
</div>

{#if open}
  <Dialog title="Pick figures" wide onclose={close}>
    {#await import('./FigurePicker.svelte')}
      <Waiting text="Opening the gallery…" />
    {:then { default: FigurePicker }}
      <FigurePicker {terms} onchange={(picked) => onchange(inModeOf(form ?? terms, picked))} children={done} />
    {:catch}
      <p class="problem" role="alert">The gallery could not be loaded: check your connection, and reload.</p>
      {@render done()}
    {/await}
  </Dialog>
{/if}

<style>
  .labelled {
    grid-template-columns: var(--label-column) minmax(0, 1fr) auto;
    font-size: clamp(0.8125rem, 3vw, 0.9375rem);
  }
</style>
