<script lang="ts">
  import { loadSettings } from '@crosscade/client';
  import { DATA_FILE, exportData, importData } from '@crosscade/client/data-transfer';
  import type { Result } from '@crosscade/core/kernel';
  import { ok } from '@crosscade/core/kernel';
  import { getArcade } from '../platform/arcade.ts';
  import { download } from '../platform/files.ts';
  import { bytesOf } from '../platform/files.ts';
  import FileButton from './FileButton.svelte';
  import Icon from './Icon.svelte';

  const { onimport }: { onimport: () => void } = $props();
  const { documents, preferences } = getArcade();
  let outcome = $state<Result<string> | null>(null);

  async function save(): Promise<void> {
    const text = await exportData(documents);
    if (text.ok) download(DATA_FILE.name, text.value, 'application/json');
    outcome = text.ok ? ok(`Saved as ${DATA_FILE.name}. ${DATA_FILE.caution}`) : text;
  }

  async function open(file: File): Promise<void> {
    outcome = ok('Importing…');
    const bytes = await bytesOf(file, DATA_FILE.most);
    outcome = bytes.ok ? await importData(documents, bytes.value) : bytes;
    preferences.adopt(await loadSettings(documents));
    onimport();
  }
</script>

<section class="panel stack">
  <h2 class="caption">Your data</h2>
  <p class="dim">
    {DATA_FILE.about} Import it in another browser or a terminal. Safari clears a site's data after a week without a visit,
    so keep a copy.
  </p>
  <div>
    <button class="button" onclick={save}><Icon name="download" /> Export</button>
    <FileButton label="Import" onfile={open} />
  </div>
  <p role="status" class={{ problem: outcome?.ok === false }}>{outcome?.ok ? outcome.value : outcome?.reason}</p>
</section>

<style>
  section {
    gap: 0.625rem;
  }

  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.625rem;
  }

  p {
    font-size: 0.875rem;
  }

  p:empty {
    margin-top: -0.625rem;
  }
</style>
