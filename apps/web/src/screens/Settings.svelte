<script lang="ts">
  import { preferences as formFor } from '@crosscade/client';
  import { parseName } from '@crosscade/core/protocol';
  import { getArcade } from '../platform/arcade.ts';
  import { links } from '../platform/routes.ts';
  import DataTransfer from '../widgets/DataTransfer.svelte';
  import Fields from '../widgets/Fields.svelte';
  import LogSaver from '../widgets/LogSaver.svelte';
  import Page from '../widgets/Page.svelte';

  const arcade = getArcade();
  const { preferences } = arcade;
  const { warning } = arcade.documents;
  const { lounge } = $derived(arcade);
  const id = $props.id();
  const { name, drawing } = $derived(preferences.settings);
  let refusal = $state<string | null>(null);
  /** The name before the typing that is going on. */
  let settled = $state(preferences.settings.name);
  const fields = $derived(formFor(preferences.settings, 'browser'));

  function rename(typed: string): void {
    const parsed = typed.trim() === '' ? null : parseName(typed);
    refusal = parsed?.ok === false ? parsed.reason : null;
    // Each letter is saved as it comes, so a name that goes wrong would otherwise stay as far as it had got.
    preferences.change({ name: parsed?.ok === false ? settled : (parsed?.value ?? null) });
    lounge?.followSettings();
  }

  function imported(): void {
    settled = name;
    lounge?.followSettings();
  }
</script>

<Page title="Settings">
  <div class="panel stack">
    <div class="labelled">
      <label class="caption" for={id}>Name</label>
      <input
        {id}
        class="text-field"
        autocomplete="nickname"
        spellcheck="false"
        placeholder="Player 1"
        aria-invalid={refusal !== null}
        aria-describedby={refusal && `${id}-refusal`}
        defaultValue={settled ?? ''}
        onchange={() => (settled = name)}
        oninput={({ currentTarget }) => rename(currentTarget.value)}
      />
    </div>
    {#if refusal}<p id="{id}-refusal" class="problem" role="alert">{refusal}</p>{/if}
    {#if lounge?.presence && lounge.name !== name}
      <p class="dim">This tab is in the lounge as {lounge.name}, and keeps that name.</p>
    {/if}
    <Fields {fields} onpick={(changes) => preferences.change(changes)} />
    {#if $warning === null}<p class="dim">Changes are saved at once.</p>{/if}
    {#if lounge && lounge.underHouseRules({ drawing }).drawing !== drawing}
      <p class="dim">This lounge's host has chosen balloons for everybody.</p>
    {/if}
    <a class="button primary" href={links.menu}>Done</a>
  </div>
  <DataTransfer onimport={imported} />
  <LogSaver />
</Page>

<style>
  p {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
