<!-- @component The way back into a match that is under way. -->
<script lang="ts">
  import type { Player, Terms } from '@crosscade/client';
  import { describeTerms } from '@crosscade/client';
  import Icon from './Icon.svelte';
  import TermsCard from './TermsCard.svelte';

  interface Props {
    href: string;
    action: string;
    terms: Terms;
    players: readonly Player[];
  }

  const { href, action, terms, players }: Props = $props();
</script>

<a class="panel" {href}>
  <span class="caption">{action}</span>
  <TermsCard {terms} rules={[players.map(({ name }) => name).join(' v '), ...describeTerms(terms.game, terms)]} />
  <Icon name="forward" />
</a>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    padding: 0.75rem;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .caption {
    grid-column: 1 / -1;
    color: var(--good);
  }
</style>
