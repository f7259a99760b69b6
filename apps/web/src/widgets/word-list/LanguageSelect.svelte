<script lang="ts">
  import { languageName, LANGUAGES } from '@crosscade/client/languages';
  import Select from './Select.svelte';

  const { value, onpick }: { value: string; onpick: (language: string) => void } = $props();
  const named = LANGUAGES.map((tag) => [tag, languageName(tag)] as const).sort((a, b) =>
    a[1].localeCompare(b[1], 'en'),
  );
  const options = $derived(LANGUAGES.includes(value) ? named : [[value, languageName(value)] as const, ...named]);
</script>

<Select label="Language" {value} {options} {onpick} />
