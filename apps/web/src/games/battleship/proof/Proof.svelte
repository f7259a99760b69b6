<script lang="ts">
  import '../../../styles/progress.css';
  import { MOST_ARENA_ROUNDS, PROOF_ROUNDS } from '@crosscade/ai/proof';
  import {
    progressOf,
    PROOF_FILE,
    PROOF_INTRO,
    proofCsv,
    shotChart,
    winChart,
  } from '@crosscade/client/battleship/proof-report';
  import { onDestroy } from 'svelte';
  import { takeFocus } from '../../../platform/focus.ts';
  import { randomId } from '../../../platform/random.ts';
  import Icon from '../../../widgets/Icon.svelte';
  import Page from '../../../widgets/Page.svelte';
  import Poster from '../Poster.svelte';
  import BarChart from './BarChart.svelte';
  import { ProofRun } from './proof-run.svelte.ts';

  const STATE_WORDS = { running: 'Playing', finished: 'Finished', stopped: 'Stopped', failed: 'Broken off' };

  let rounds = $state(PROOF_ROUNDS);
  let seed = $state('');
  let run = $state.raw<ProofRun | null>(null);
  const running = $derived(run?.state === 'running');

  onDestroy(() => run?.stop());

  function startOrStop(event: SubmitEvent): void {
    event.preventDefault();
    if (running) run?.stop();
    else run = new ProofRun(seed.trim() || randomId(), rounds);
  }
</script>

<Page title="AI proof" game="battleship" wide>
  <div class="panel stack">
    <p>
      <strong>{PROOF_INTRO.question}</strong>
      <span class="dim">{PROOF_INTRO.method}</span>
    </p>
    <form onsubmit={startOrStop} data-situation={run?.state ?? 'new'}>
      <label>
        <span class="caption">Rounds</span>
        <input
          class="text-field"
          type="number"
          min="1"
          max={MOST_ARENA_ROUNDS}
          required
          readonly={running}
          bind:value={rounds}
        />
      </label>
      <label>
        <span class="caption">Seed</span>
        <input
          class="text-field"
          placeholder="any"
          maxlength="64"
          autocapitalize="off"
          spellcheck="false"
          readonly={running}
          bind:value={seed}
        />
      </label>
      <button class={['button', { primary: !running }]} {@attach takeFocus}>{running ? 'Stop' : 'Run'}</button>
    </form>
    {#if run}
      <div class="outcome">
        <div class="progress">
          <progress aria-label="Rounds played" max={run.rounds} value={run.proof.rounds}></progress>
          <p>
            <strong role="status">{STATE_WORDS[run.state]}</strong>: {progressOf(run.proof.rounds, run.rounds)} a pairing,
            with seed <code>{run.seed}</code>
          </p>
        </div>
        {#if !running && run.proof.rounds > 0}
          <a class="button" download={PROOF_FILE} href="data:text/csv,{encodeURIComponent(proofCsv(run.proof))}">
            <Icon name="download" /> Download {PROOF_FILE}
          </a>
        {/if}
      </div>
      {#if run.state === 'failed'}
        <p class="problem" role="alert">The proof could not go on: check your connection, and run it again.</p>
      {/if}
    {/if}
  </div>

  {#if !run}
    <div class="panel poster"><Poster /></div>
  {:else if run.proof.rounds > 0}
    <div class="charts">
      <BarChart chart={winChart(run.proof)} />
      <BarChart chart={shotChart(run.proof)} />
    </div>
  {/if}
</Page>

<style>
  .poster {
    height: clamp(9rem, 36dvh, 20rem);
    padding: 0;
    overflow: hidden;
  }

  p {
    font-size: clamp(0.8125rem, 3vw, 0.9375rem);
    overflow-wrap: anywhere;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr) clamp(4.5rem, 18vw, 9rem);
    gap: 0.5rem;
    align-items: end;
  }

  label,
  .progress {
    display: grid;
    gap: 0.375rem;
  }

  .outcome {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1.5rem;
    align-items: center;
    justify-content: center;
  }

  .progress {
    flex: 1 1 18rem;
  }

  progress {
    height: 0.75rem;
    border: 0;
    border-radius: 4px;
    background: var(--raised);
  }

  code {
    font-family: var(--mono);
    user-select: all;
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: inherit;
  }
</style>
