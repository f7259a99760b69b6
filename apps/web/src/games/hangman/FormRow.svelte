<script lang="ts">
  import type { FormRowProps } from '../web-game.ts';
  import OwnWords from './OwnWords.svelte';

  const props: FormRowProps<'hangman'> = $props();
</script>

{#if props.terms.options.players === 1}<OwnWords {...props} />{/if}
