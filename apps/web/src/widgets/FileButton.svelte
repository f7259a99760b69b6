<script lang="ts">
  import Icon from './Icon.svelte';

  const { label, onfile }: { label: string; onfile: (file: File) => void } = $props();

  function onchange({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const [chosen] = input.files ?? [];
    if (chosen) onfile(chosen);
    // The same file, once mended, must count as a change.
    input.value = '';
  }
</script>

<label class="button"><Icon name="file" /> {label} <input class="spoken-only" type="file" {onchange} /></label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
</style>
