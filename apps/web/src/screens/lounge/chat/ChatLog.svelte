<!-- @component What has been said. It follows the latest line, unless the reader has scrolled back. -->
<script lang="ts">
  import type { ChatLine, Person } from '@crosscade/core/protocol';

  const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  /** In pixels from the end. */
  const NEAR = 32;

  /** `said` counts my own attempts to speak, each of which brings me back to the end. */
  const { lines, me, said }: { lines: readonly ChatLine[]; me: Person; said: number } = $props();
  let following = true;
  let latest: ChatLine | undefined;
  let histories = 0;

  /** A whole history gets a new live region, or a screen reader would read out all of it. */
  const history = $derived.by(() => {
    const continued = lines.length <= 1 || (latest !== undefined && lines.includes(latest));
    latest = lines.at(-1);
    return continued ? histories : ++histories;
  });

  $effect.pre(() => {
    if (said > 0) following = true;
  });

  function follow(log: HTMLElement): void {
    if (lines.length > 0 && following) log.scrollTop = log.scrollHeight;
  }

  /** A dialog has no size until it opens, and a phone's keyboard takes some away. */
  function followResizing(log: HTMLElement): () => void {
    const observer = new ResizeObserver(() => follow(log));
    observer.observe(log);
    return () => observer.disconnect();
  }

  function onscroll({ currentTarget: log }: Event & { currentTarget: HTMLElement }): void {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR;
  }

  const timeOf = (date: number): string | undefined =>
    isNaN(new Date(date).getTime()) ? undefined : TIME.format(date);
</script>

{#key history}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    role="log"
    aria-live="polite"
    aria-label="Chat"
    tabindex="0"
    data-scrolls
    {onscroll}
    {@attach follow}
    {@attach followResizing}
  >
    {#if lines.length === 0}<span class="dim">Nothing has been said yet.</span>{/if}
    <ol>
      {#each lines as line (line)}
        <li title={timeOf(line.date)}>
          {#if line.host}<span class="host caption">Host</span>{/if}
          <b class={{ mine: line.from.id === me.id }}><bdi>{line.from.name}</bdi>:</b>
          <bdi>{line.text}</bdi>
        </li>
      {/each}
    </ol>
  </div>
{/key}

<style>
  div {
    contain: size;
    flex: 1 1 var(--chat-height, 9rem);
    min-height: 3.5rem;
    padding: 0.5rem 0.625rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.9375rem;
    scrollbar-width: thin;
  }

  /* A tower of accents stays within its own line. */
  li {
    padding-block: 0.125rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--cyan);
  }

  .host {
    padding: 0.0625rem 0.3125rem;
    border-radius: 0.25rem;
    background: var(--accent);
    color: var(--on-accent);
  }

  .mine {
    color: var(--amber);
  }
</style>
