<!-- @component The players as the host sees them, and what the host can do about each. -->
<script lang="ts">
  import { absentPlayers, playerActions } from '@crosscade/client';
  import type { LobbyEntry } from '@crosscade/core/protocol';
  import { clock } from '../../../platform/clock.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionButtons from '../ActionButtons.svelte';
  import ActionStatus from '../ActionStatus.svelte';
  import OtherPlayers from '../OtherPlayers.svelte';
  import PlayerList from '../PlayerList.svelte';

  const SHORT_LIST = 8;
  const PAUSE = 200;

  const { presence }: { presence: Presence } = $props();
  const { client } = $derived(presence);
  const total = $derived(presence.lobby.total);
  const removed = $derived(presence.lobby.house.removed);
  const [here, gone] = [new ActionRunner(), new ActionRunner()];
  let sought = $state('');
  let found = $state.raw<readonly LobbyEntry[]>([]);
  /** Somebody who reloads is found as absent, and is back before the count of players has changed. */
  const absent = $derived(found.filter(({ id }) => !presence.lobby.players.some((player) => player.id === id)));

  $effect(() => {
    const [lounge, part] = [client, sought, total, removed, here.runs, gone.runs];
    return clock.after(PAUSE, () => void absentPlayers(lounge, part).then((players) => (found = players)));
  });
</script>

<section class="panel stack" aria-labelledby="guests">
  <h2 id="guests" class="caption">Who is here · {total}</h2>
  <ActionStatus runner={here} />
  <OtherPlayers {presence} changes={here.runs} detailed>
    {#snippet actions(person)}
      <ActionButtons runner={here} actions={playerActions(client, person)} subject={person.name} />
    {/snippet}
  </OtherPlayers>
</section>

{#if absent.length > 0 || sought !== ''}
  <section class="panel stack" aria-labelledby="absent">
    <h2 id="absent" class="caption">Not here now</h2>
    <ActionStatus runner={gone} />
    {#if absent.length > SHORT_LIST || sought !== ''}
      {const label = 'Find somebody who has left'}
      <input class="text-field" type="search" aria-label={label} placeholder={label} bind:value={sought} />
    {/if}
    {#if absent.length > 0}
      <PlayerList label="Not here now" players={absent} detailed>
        {#snippet actions(person)}
          <ActionButtons runner={gone} actions={playerActions(client, person)} subject={person.name} />
        {/snippet}
      </PlayerList>
    {:else}
      <p class="dim">Nobody with such a name has left.</p>
    {/if}
  </section>
{/if}
