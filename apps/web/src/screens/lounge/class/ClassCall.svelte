<!-- @component Calls a pupil to the class round from any screen: the countdown, or an offer to join. -->
<script lang="ts">
  import type { ClassNotice } from '@crosscade/client';
  import { countdownAt } from '@crosscade/client';
  import { getArcade } from '../../../platform/arcade.ts';
  import { tickingNow } from '../../../platform/ticking.svelte.ts';
  import Dialog from '../../../widgets/Dialog.svelte';
  import PixelText from '../../../widgets/PixelText.svelte';
  import ClassBanner from './ClassBanner.svelte';

  const { notice }: { notice: ClassNotice } = $props();
  const { contest, title, action } = $derived(notice);
  const { router, preferences } = getArcade();
  /** These two show the banner themselves. */
  const inSight = $derived(['lobby', 'contest'].includes(router.route.screen));
  let putOff = $state<string | null>(null);
  const onclose = (): void => void (putOff = contest.id);
</script>

{#if contest.phase === 'countdown' && !action}
  <div class="countdown" role="alert" style:--accent={preferences.accentOf(contest.terms.game)}>
    <p><bdi>{title}</bdi></p>
    <strong><PixelText text={String(countdownAt(contest, tickingNow()))} /></strong>
  </div>
{:else if action && action.asks !== 'screen' && contest.phase !== 'open' && contest.mine !== 'left' && !inSight && putOff !== contest.id}
  <Dialog title="Class round" {onclose}>
    <ClassBanner {notice} />
    <button class="button" onclick={onclose}>Not now</button>
  </Dialog>
{/if}

<style>
  .countdown {
    position: fixed;
    inset: 0;
    z-index: 50;
    display: grid;
    gap: 6vmin;
    place-content: center;
    justify-items: center;
    padding: 1rem;
    background: var(--page);
    font-size: 1.5rem;
    text-align: center;
  }

  strong {
    color: var(--accent);
    font-size: 40vmin;
  }
</style>
