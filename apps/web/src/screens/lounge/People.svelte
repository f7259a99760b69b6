<script lang="ts">
  import type { Lobby } from '@crosscade/core/client';
  import { othersIn } from '@crosscade/core/client';
  import type { FrontEnd, Person } from '@crosscade/core/protocol';
  import Icon from '../../widgets/Icon.svelte';

  const WHERE: Readonly<Record<FrontEnd, string>> = {
    terminal: 'In a terminal',
    browser: 'In a browser',
    bot: 'A bot',
  };

  const { lobby, onchallenge }: { lobby: Lobby; onchallenge: (person: Person) => void } = $props();
  const others = $derived(othersIn(lobby));
  const unlisted = $derived(lobby.total - lobby.players.length);
</script>

{#if others.length > 0}
  <ul aria-label="Players">
    {#each others as person (person.id)}
      {const free = $derived(person.status === 'free')}
      <li>
        <span class={['badge', { free }]}><Icon name={person.client} /></span>
        <span class="who">
          <strong>{person.name}</strong>
          <span class="dim">{WHERE[person.client]} · {person.status}</span>
        </span>
        <button
          class={['button', { primary: free }]}
          disabled={!free}
          aria-label="Challenge {person.name}"
          onclick={() => onchallenge(person)}
        >
          Challenge
        </button>
      </li>
    {/each}
  </ul>
  {#if unlisted > 0}<p class="dim">And {unlisted} more.</p>{/if}
{:else}
  <div class="empty">
    <svg viewBox="0 0 24 12" aria-hidden="true">
      <path d="M4 0h7.5v6H4zm8.5 0H20v6h-7.5zM0 4h3v3h18V4h3v6h-2v2h-2v-2H4v2H2v-2H0z" />
    </svg>
    <strong>Nobody else is here yet.</strong>
    <p class="dim">Friends who open <code>{lobby.url}</code> will show up here.</p>
  </div>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.875rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.625rem;
    align-items: center;
  }

  .badge {
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--dim);
  }

  .free {
    color: var(--good);
  }

  .who {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .who .dim {
    font-size: 0.8125rem;
  }

  .button {
    padding: 0 0.75rem;
  }

  .empty {
    display: grid;
    gap: 0.375rem;
    justify-items: center;
    padding-bottom: 0.5rem;
    text-align: center;
  }

  svg {
    width: 96px;
    margin: 0.5rem;
    fill: var(--edge);
  }

  code {
    color: var(--ink);
    font: 0.9em var(--mono);
    overflow-wrap: anywhere;
  }
</style>
