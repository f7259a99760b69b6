<script lang="ts">
  import { contestDetail, contestTitle, earlierContests } from '@crosscade/client';
  import type { ContestInfo } from '@crosscade/core/protocol';
  import { CONTESTS_LISTED } from '@crosscade/core/protocol';
  import { onMount } from 'svelte';
  import { links } from '../../../platform/routes.ts';
  import type { Presence } from '../../../platform/tab-session.svelte.ts';

  const { presence }: { presence: Presence } = $props();
  let contests = $state.raw<readonly ContestInfo[]>([]);
  let more = $state(false);

  async function load(): Promise<void> {
    more = false;
    const listed = await earlierContests(presence.client, contests.at(-1));
    if (listed.ok) [contests, more] = [[...contests, ...listed.value], listed.value.length === CONTESTS_LISTED];
  }

  onMount(load);
</script>

{#if contests.length > 0}
  <section class="panel stack" aria-labelledby="earlier">
    <h2 id="earlier" class="caption">Earlier rounds</h2>
    <ul class="stack">
      {#each contests as contest (contest.id)}
        <li>
          <a href={links.contest(contest.id)}><strong><bdi>{contestTitle(contest)}</bdi></strong></a>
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
