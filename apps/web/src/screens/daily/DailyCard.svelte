<!-- @component Today's puzzles on the menu. -->
<script lang="ts">
  import { streakInWords } from '@crosscade/client';
  import { getArcade } from '../../platform/arcade.ts';
  import { links } from '../../platform/routes.ts';
  import PixelText from '../../widgets/PixelText.svelte';
  import { Dailies } from './dailies.svelte.ts';
  import Puzzles from './Puzzles.svelte';

  const dailies = new Dailies(getArcade().documents);
  const { record, today } = $derived(dailies);
</script>

<section class="panel" aria-label="Today's puzzles">
  <header>
    <h2><PixelText text="Today" /></h2>
    <strong>{streakInWords(record, today)}</strong>
    <a href={links.daily()}>Calendar</a>
  </header>
  <Puzzles {record} day={today} brief />
</section>

<style>
  section {
    display: grid;
    gap: 0;
    align-content: space-between;
    padding: clamp(0rem, 1.2vw - 0.5rem, 0.375rem) 0.875rem clamp(0.625rem, 1.2vw, 0.875rem);
  }

  header {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    font-size: 0.875rem;
  }

  h2 {
    color: var(--accent);
    font-size: clamp(14px, 3vw, 21px);
  }

  strong {
    flex: 1;
  }

  a {
    padding-block: 0.5rem;
  }
</style>
