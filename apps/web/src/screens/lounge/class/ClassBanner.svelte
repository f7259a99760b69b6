<!-- @component The class round's status and button, for a pupil who is not playing it just now. -->
<script lang="ts">
  import type { ClassNotice } from '@crosscade/client';
  import { classRules } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { links } from '../../../platform/routes.ts';
  import { ActionRunner } from '../action-runner.svelte.ts';
  import ActionStatus from '../ActionStatus.svelte';

  const { notice }: { notice: ClassNotice } = $props();
  const { contest, title, status, action } = $derived(notice);
  const { preferences } = getArcade();
  const runner = new ActionRunner();
</script>

<section class="panel" aria-label="Class round" style:--accent={preferences.accentOf(contest.terms.game)}>
  <p>
    <strong><bdi>{title}</bdi>: {status}</strong>
    <span class="dim">{classRules(contest).join(' · ')}</span>
  </p>
  {#if action?.asks === 'screen'}
    <a class="button" href={links.contest(contest.id)}>{action.label}</a>
  {:else if action}
    <button class="button primary" onclick={() => runner.start(action)}>{action.label}</button>
  {/if}
  <ActionStatus {runner} />
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    border-color: var(--accent);
  }

  p {
    display: grid;
    flex: 9 1 14rem;
  }

  .button {
    flex: 1 0 auto;
  }
</style>
