<!-- @component The earlier class rounds or tournaments. -->
<script lang="ts">
  import { contestDetail, contestTitle, earlierContests } from '@crosscade/client';
  import type { ContestInfo } from '@crosscade/core/protocol';
  import { CONTESTS_LISTED } from '@crosscade/core/protocol';
  import { onMount } from 'svelte';
  import { links } from '../../platform/routes.ts';
  import type { Presence } from '../../platform/tab-session.svelte.ts';

  interface Props {
    presence: Presence;
    only: 'classes' | 'tournaments';
    title: string;
    /** The ids of those that the page shows already. */
    except?: readonly string[];
  }

  const { presence, only, title, except = [] }: Props = $props();
  let contests = $state.raw<readonly ContestInfo[]>([]);
  const shown = $derived(contests.filter(({ id }) => !except.includes(id)));
  let more = $state(false);

  async function load(): Promise<void> {
    more = false;
    const listed = await earlierContests(presence.client, only, contests.at(-1));
    if (listed.ok) [contests, more] = [[...contests, ...listed.value], listed.value.length === CONTESTS_LISTED];
  }

  onMount(load);
</script>

{#if shown.length > 0}
  <section class="panel stack" aria-labelledby="earlier">
    <h2 id="earlier" class="caption">{title}</h2>
    <ul class="stack">
      {#each shown as contest (contest.id)}
        <li>
          <a href={(only === 'classes' ? links.contest : links.tournament)(contest.id)}>
            <strong><bdi>{contestTitle(contest)}</bdi></strong>
          </a>
          <span class="dim">{contestDetail(contest)}</span>
        </li>
      {/each}
    </ul>
    {#if more}<button class="button" onclick={load}>Show older ones</button>{/if}
  </section>
{/if}

<style>
  li {
    display: grid;
  }
</style>
