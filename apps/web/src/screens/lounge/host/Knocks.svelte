<!-- @component The newcomers who wait at the door, of whom only a host is told. -->
<script lang="ts">
  import { doorActions } from '@crosscade/client';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';

  const { presence }: { presence: Presence } = $props();
  const { waiting } = $derived(presence.lobby.door);
  const runner = new ActionRunner();
</script>

{#if waiting.length > 0}
  <section class="panel stack" aria-labelledby="knocks">
    <h2 id="knocks" class="caption">At the door · {waiting.length}</h2>
    <ActionStatus {runner} />
    <ul class="stack">
      {#each waiting as knock (knock.id)}
        <li>
          <span><strong><bdi>{knock.name}</bdi></strong> <code class="dim">{knock.address}</code></span>
          <ActionButtons {runner} actions={doorActions(presence.client, knock)} subject={knock.name} />
        </li>
      {/each}
    </ul>
    {#if waiting.length > 1}<div class="buttons">
        <ActionButtons {runner} actions={doorActions(presence.client)} />
      </div>{/if}
  </section>
{/if}

<style>
  section {
    border-color: var(--accent);
  }

  li {
    display: flex;
    gap: 0.625rem;
    align-items: center;
  }

  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  code {
    font: 0.8125rem var(--mono);
  }

  li :global(.button) {
    padding-inline: 0.625rem;
    font-size: 0.875rem;
  }
</style>
