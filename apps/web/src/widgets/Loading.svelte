<!-- @component Stands in for a screen that is on its way. One that comes within a blink is not announced. -->
<script lang="ts">
  import Waiting from './Waiting.svelte';

  const { text = 'Loading…' }: { text?: string } = $props();
</script>

<div><Waiting {text} /></div>

<style>
  div {
    display: grid;
    place-items: center;
    height: var(--screen);
    animation: late 120ms steps(1);
  }

  @keyframes late {
    from {
      opacity: 0;
    }
  }
</style>
