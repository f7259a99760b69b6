<!-- @component The other players, each with the buttons that the caller gives them. A long list can be searched. -->
<script lang="ts">
  import { isLoopback, othersIn, sshCommand } from '@crosscade/client';
  import type { LobbyEntry } from '@crosscade/core/protocol';
  import { likenessOf } from '@crosscade/core/protocol';
  import type { Snippet } from 'svelte';
  import { clock } from '../../platform/clock.ts';
  import type { Presence } from '../../platform/tab-session.svelte.ts';
  import PlayerList from './PlayerList.svelte';

  const SHORT_LIST = 8;
  const PAUSE_IN_TYPING = 200;

  interface Props {
    presence: Presence;
    /** For the host, who is told more of each player. */
    detailed?: boolean;
    /** Counts changes that a search has to be repeated for. */
    changes?: number;
    actions: Snippet<[LobbyEntry]>;
  }

  const { presence, detailed = false, changes = 0, actions }: Props = $props();
  const { client, lobby } = $derived(presence);
  const others = $derived(othersIn(lobby));
  const unlisted = $derived(Math.max(0, lobby.total - lobby.players.length));
  const capped = $derived(unlisted > 0);
  let sought = $state('');
  let found = $state.raw<readonly LobbyEntry[]>([]);
  const key = $derived(likenessOf(sought));

  const shown = $derived.by(() => {
    if (key === '') return others;
    const beyond = found.filter(
      ({ id, seen }) =>
        (seen === undefined || !detailed) && id !== lobby.me.id && !others.some((listed) => listed.id === id),
    );
    return [...others, ...beyond].filter(({ name }) => likenessOf(name).includes(key));
  });

  $effect(() => {
    const [name, asker] = [sought.trim(), client, changes];
    if (name === '') return;
    return clock.after(PAUSE_IN_TYPING, () => void asker.search(name, true).then((players) => (found = players)));
  });
</script>

{#if capped || others.length > SHORT_LIST || sought !== ''}
  <input class="text-field" type="search" aria-label="Find a player" placeholder="Find a player" bind:value={sought} />
{/if}
{#if shown.length > 0}
  <PlayerList label="Players" players={shown} {detailed} {actions} />
{:else if key !== ''}
  <p class="dim">Nobody here has such a name.</p>
{:else if !capped}
  <div class="empty">
    <svg viewBox="0 0 24 12" aria-hidden="true">
      <path d="M4 0h7.5v6H4zm8.5 0H20v6h-7.5zM0 4h3v3h18V4h3v6h-2v2h-2v-2H4v2H2v-2H0z" />
    </svg>
    <strong>Nobody else is here yet.</strong>
    <p class="dim">
      Whoever opens <code>{lobby.url}</code>{isLoopback(lobby.url) ? ' on this machine' : ''} will show up here.
      {#if lobby.house.ssh}So will whoever types <code>{sshCommand(lobby.house.ssh)}</code>.{/if}
    </p>
  </div>
{/if}
{#if capped && key === ''}<p class="dim">And {unlisted} more, whom you can find by name.</p>{/if}

<style>
  .empty {
    display: grid;
    gap: 0.375rem;
    justify-items: center;
    text-align: center;
    text-wrap: balance;
  }

  svg {
    width: 96px;
    margin: 0.5rem;
    fill: var(--edge);
  }

  code {
    color: var(--ink);
    font: max(0.75rem, 0.9em) var(--mono);
    overflow-wrap: anywhere;
  }
</style>
