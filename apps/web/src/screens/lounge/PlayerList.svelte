<script lang="ts">
  import { particulars } from '@crosscade/client';
  import type { LobbyEntry } from '@crosscade/core/protocol';
  import type { Snippet } from 'svelte';
  import { links } from '../../platform/routes.ts';
  import Icon from '../../widgets/Icon.svelte';

  interface Props {
    label: string;
    players: readonly LobbyEntry[];
    /** For the host, who is told more of each player. */
    detailed: boolean;
    actions: Snippet<[LobbyEntry]>;
  }

  const { label, players, detailed, actions }: Props = $props();
</script>

<ul class={['scroll-list spaced', { detailed }]} aria-label={label}>
  {#each players as person (person.id)}
    <li>
      <span class={['badge', person.status]}><Icon name={person.client ?? 'away'} /></span>
      <span class="who">
        <strong><a href={links.profile(person.id)}><bdi>{person.name}</bdi></a></strong>
        <span class="dim">{particulars({ ...person, address: undefined })}</span>
        {#if detailed && person.address}<code class="dim">{person.address}</code>{/if}
      </span>
      <span class="actions">{@render actions(person)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: clamp(11.5rem, 32dvh, 24rem);
  }

  li,
  .actions {
    display: flex;
    gap: 0.375rem 0.625rem;
    align-items: center;
  }

  .detailed {
    max-height: none;
  }

  .detailed li {
    flex-wrap: wrap;
    justify-content: end;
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
    flex: 1 1 12rem;
    overflow: hidden;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  a {
    outline-offset: -2px;
    text-decoration-color: var(--edge);
  }

  .who .dim {
    font-size: 0.8125rem;
  }

  .detailed .actions {
    flex-wrap: wrap;
    justify-content: end;
  }

  .actions :global(.button) {
    min-height: 2.5rem;
    padding: 0 0.625rem;
    font-size: 0.875rem;
  }

  code {
    font: max(0.75rem, 0.9em) var(--mono);
    overflow-wrap: anywhere;
  }
</style>
