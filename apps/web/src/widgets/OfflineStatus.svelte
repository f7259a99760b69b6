<!-- @component Says whether the arcade would play without a network, and fetches it when asked. -->
<script lang="ts">
  import { getArcade } from '../platform/arcade.ts';

  const { offline } = getArcade();
  const WORDS = $derived({
    unknown: '',
    absent: 'Not ready for offline play.',
    fetching: 'Getting ready for offline play…',
    failed: 'Not ready for offline play: check your connection. If it is fine, reload the page.',
    ready: `Ready for offline play${offline.lasts === 'for good' ? '' : ', until this page is closed or reloaded'}.`,
  });
</script>

<p class="dim">
  <span aria-live="polite">{WORDS[offline.state]}</span>
  {#if offline.state === 'absent' || offline.state === 'failed'}
    <button onclick={() => offline.fetch()}>Download now</button>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5rem;
    align-items: center;
    justify-content: center;
    min-height: 2rem;
    margin-block: -0.5rem;
    font-size: 0.8125rem;
    text-align: center;
  }

  button {
    min-height: 2rem;
    color: var(--accent);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
