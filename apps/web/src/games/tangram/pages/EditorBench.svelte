<!-- @component The board, the tray and the tools of a match, with the verdict on the figure in place of a target. -->
<script lang="ts">
  import type { FigureEditor } from '@crosscade/client/tangram';
  import { untrack } from 'svelte';
  import { getArcade } from '../../../platform/arcade.ts';
  import { gameKey } from '../../../platform/keys.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Silhouette from '../Silhouette.svelte';
  import { EDITOR_TOOLS } from '../tool-list.ts';
  import Tools from '../Tools.svelte';
  import Workbench from '../Workbench.svelte';
  import SaveFigure from './SaveFigure.svelte';
  import Stars from './Stars.svelte';

  const { editor }: { editor: FigureEditor } = $props();
  const { sounds } = getArcade();
  const { tabletop, verdict, status, notice, name, kept, actions } = $derived($editor);
  const valid = $derived(verdict.type === 'figure');
  const together = $derived(tabletop.pieces.filter(({ state }) => state === 'settled').length);
  let heard = untrack(() => together);
  let saving = $state(false);
  let board = $state<HTMLElement>();

  $effect(() => {
    if (together > heard && together > 1) untrack(() => sounds.play('snap'));
    heard = together;
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = gameKey(event);
    if (key === 'enter' && valid && !tabletop.byKeys) saving = true;
    else if (key !== null && editor.key(key)) board?.focus({ preventScroll: true });
    else return;
    event.preventDefault();
  }

  /** Enter would otherwise press the last button again, and not drop the piece. */
  function onclick({ detail, target }: MouseEvent): void {
    if (target instanceof Element && target.closest(detail > 0 ? '.keypad' : '[data-slot]'))
      board?.focus({ preventScroll: true });
  }
</script>

<svelte:window {onkeydown} {onclick} />

<div class="editor">
  <section class="verdict" aria-label="Your figure">
    <div class="shape">
      {#if verdict.type === 'figure'}<Silhouette outline={verdict.outline} />{:else}<Icon name="pencil" />{/if}
    </div>
    <div class="words">
      <h2>
        <bdi class="clipped">{name || 'A new figure'}</bdi>
        {#if verdict.type === 'figure' && verdict.appraisal}<Stars stars={verdict.appraisal.stars} />{/if}
      </h2>
      <p class={{ problem: notice ?? verdict.type === 'faulty', valid: valid && !notice }} role="status">
        {notice ?? status}
      </p>
    </div>
    <button class="button primary" disabled={!valid} onclick={() => (saving = true)}>{kept ? 'Play…' : 'Save'}</button>
    <p class="dim how">
      Drag a piece, and roll the wheel to turn it. Or press <kbd>1</kbd> to <kbd>7</kbd>, and then a letter on the
      table, or the arrows and <kbd>Enter</kbd>. All seven must touch, and none may overlap.
    </p>
  </section>
  <div class="bench" tabindex="-1" bind:this={board}>
    <Workbench {tabletop} intend={(intent) => editor.intend(intent)} />
    {#if tabletop.pieces.length === 0}
      <p class="dim first-steps">Drag a piece up from the tray.<br />Tap it to turn it.</p>
    {/if}
  </div>
  <div class="tools"><Tools tools={EDITOR_TOOLS} {actions} /></div>
</div>

{#if saving}<SaveFigure {editor} onclose={() => (saving = false)} />{/if}

<style>
  /* The verdict has a fixed height, so that no words move the board under a finger. */
  .editor {
    display: grid;
    grid-template: 'verdict' 4.75rem 'bench' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
    gap: clamp(0.25rem, 1.1vmin, 0.625rem);
    height: clamp(16rem, var(--screen) - 4.5rem - clamp(0rem, 12dvh - 4.5rem, 4rem), 64rem);
  }

  .verdict {
    display: grid;
    grid-area: verdict;
    grid-template-columns: 3.75rem minmax(0, 1fr) auto;
    gap: 0.625rem;
    align-items: center;
    padding: 0.25rem 0.5rem;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .shape {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 3.75rem;
    color: var(--accent);
  }

  h2 {
    display: flex;
    gap: 0 0.5em;
    font-size: 1.1em;
  }

  .valid {
    color: var(--good);
    font-weight: 600;
  }

  .how {
    display: none;
  }

  .first-steps {
    position: absolute;
    inset: 36% 0 auto;
    text-align: center;
    pointer-events: none;
  }

  /* The page's own margin below would make it scroll. */
  :global(main):has(> .editor) {
    padding-bottom: 0;
  }

  .bench {
    position: relative;
    grid-area: bench;
    gap: inherit;
    outline: none;
  }

  .tools {
    grid-area: tools;
  }

  @media (min-width: 36rem) and (orientation: landscape) {
    .editor {
      grid-template: 'bench verdict' minmax(0, 1fr) 'tools verdict' auto / minmax(0, 1fr) 14rem;
    }

    .verdict {
      grid-template-columns: minmax(0, 1fr);
      gap: clamp(0.25rem, 2dvh, 1rem);
      align-content: start;
      padding: 0.75rem;
      font-size: 0.9375rem;
      text-align: center;
    }

    .shape {
      height: clamp(4rem, 24dvh, 12rem);
    }

    h2 {
      flex-direction: column;
    }

    .words {
      min-height: 5.2em;
    }
  }

  @media (min-width: 36rem) and (min-height: 36rem) and (orientation: landscape) {
    .how {
      display: block;
      line-height: 1.5;
    }
  }
</style>
