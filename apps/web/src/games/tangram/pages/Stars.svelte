<script lang="ts">
  const MOST_STARS = 5;

  const { stars }: { stars: number } = $props();
</script>

<span aria-hidden="true">{'★'.repeat(stars)}{'☆'.repeat(MOST_STARS - stars)}</span>

<style>
  span {
    color: var(--amber);
  }
</style>
