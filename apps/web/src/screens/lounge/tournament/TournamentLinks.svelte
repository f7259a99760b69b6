<script lang="ts">
  import type { KnownTournament } from '@crosscade/client';
  import { contestTitle, ownStatus, tournamentRules, tournamentStatus } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import Icon from '../../../widgets/Icon.svelte';

  const { contests }: { contests: readonly KnownTournament[] } = $props();
  const { preferences } = getArcade();
</script>

<ul class="scroll-list">
  {#each contests as contest (contest.id)}
    <li style:--accent={preferences.accentOf(contest.terms.game)}>
      <a href={links.tournament(contest.id)}>
        <span class="cup"><Icon name="trophy" /></span>
        <span class="words">
          <strong><bdi>{contestTitle(contest)}</bdi></strong>
          <span class="dim">
            {[...tournamentRules(contest).slice(0, 2), tournamentStatus(contest, tickingNow())].join(' · ')}
          </span>
          {#if ownStatus(contest)}<span>{ownStatus(contest)}</span>{/if}
        </span>
        <Icon name="forward" />
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 50dvh;
  }

  a {
    gap: 0.75rem;
  }

  .cup {
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .words span {
    font-size: 0.875rem;
  }
</style>
