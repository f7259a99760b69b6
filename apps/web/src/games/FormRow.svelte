<!-- @component The row that a game adds to a form before a match, if it has one. -->
<script lang="ts">
  import type { GameId } from '@crosscade/core/games';
  import { loadFormRow } from './screens.ts';
  import type { FormRowProps } from './web-game.ts';

  const props: FormRowProps<GameId> = $props();
  const game = $derived(props.terms.game);
</script>

{#key game}
  {#await loadFormRow(game) then Row}
    {#if Row}<Row {...props} />{/if}
  {:catch}
    <p class="problem" role="alert">Part of this form could not be loaded: check your connection, and reload.</p>
  {/await}
{/key}
