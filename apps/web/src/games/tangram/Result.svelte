<!-- @component The times of a round that is over. -->
<script lang="ts">
  import { splitsOf, stopwatch } from '@crosscade/client/tangram';
  import type { Racer } from '@crosscade/core/games/tangram';
  import { links } from '../../platform/routes.ts';
  import { settleFirst } from '../../platform/second-press.ts';
  import Icon from '../../widgets/Icon.svelte';
  import PixelText from '../../widgets/PixelText.svelte';

  const { racer, record, gallery }: { racer: Racer; record: boolean; gallery: string | null } = $props();
</script>

<section aria-label="Result" {@attach settleFirst}>
  {#if record}<p class="record"><Icon name="trophy" /><PixelText text="New record" /></p>{/if}
  <ol>
    {#each splitsOf(racer) as { name, time }, index (index)}
      <li><span class="clipped">{name}</span> <b>{stopwatch(time, { tenths: true })}</b></li>
    {/each}
  </ol>
  {#if gallery !== null}<p>
      <a href={gallery}>Gallery</a> <a href={links.page('tangram', 'scores')}>High scores</a>
    </p>{/if}
</section>

<style>
  section,
  ol,
  li,
  p {
    display: flex;
    gap: 0.25rem 0.5rem;
    align-items: center;
    justify-content: center;
  }

  section,
  ol {
    flex-wrap: wrap;
    font-size: clamp(0.75rem, 1.7vmin, 0.9375rem);
  }

  section {
    column-gap: 1rem;
  }

  .record {
    flex-basis: 100%;
    color: var(--good);
    font-size: clamp(14px, 2.4vmin, 21px);
    animation: flash 400ms steps(1) 4;
  }

  li {
    max-width: 14rem;
    padding: 0.125em 0.75em;
    border-radius: 1em;
    background: var(--raised);
  }

  b {
    font-family: var(--mono);
  }

  a {
    padding: 0.25rem;
    color: var(--accent);
    font-weight: 600;
  }

  @keyframes flash {
    50% {
      color: var(--ink);
    }
  }
</style>
