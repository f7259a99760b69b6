<!-- @component Every lounge screen except the invite. They load as one, so none is missing while the lounge is down. -->
<script lang="ts">
  import './lists.css';
  import type { LoungeRoute } from '../../platform/routes.ts';
  import { BACK_TO_LOBBY } from '../../platform/routes.ts';
  import type { TabSession } from '../../platform/tab-session.svelte.ts';
  import Page from '../../widgets/Page.svelte';
  import ReplayViewer from '../history/ReplayViewer.svelte';
  import ClassSetup from './class/ClassSetup.svelte';
  import ContestPage from './class/ContestPage.svelte';
  import Projector from './class/Projector.svelte';
  import DoorLink from './DoorLink.svelte';
  import Entrance from './Entrance.svelte';
  import HandoverLink from './HandoverLink.svelte';
  import AddressSign from './host/AddressSign.svelte';
  import HostLink from './host/HostLink.svelte';
  import HostPage from './host/HostPage.svelte';
  import Leaderboards from './Leaderboards.svelte';
  import LobbyPage from './lobby/LobbyPage.svelte';
  import SlowMatches from './lobby/SlowMatches.svelte';
  import ProfilePage from './profile/ProfilePage.svelte';
  import LoungeMatch from './table/LoungeMatch.svelte';
  import Watch from './table/Watch.svelte';
  import Tournament from './tournament/Tournament.svelte';
  import TournamentList from './tournament/TournamentList.svelte';
  import TournamentSetup from './tournament/TournamentSetup.svelte';

  const { lounge, route }: { lounge: TabSession; route: LoungeRoute } = $props();
  const { presence } = $derived(lounge);
  const listsPlayers = $derived(
    ['lobby', 'house', 'sign', 'projector'].includes(route.screen) ||
      (route.screen === 'contest' && presence?.lobby.me.host),
  );

  $effect(() => (listsPlayers ? lounge.session.watchLobby() : undefined));
</script>

{#if route.screen === 'resume'}
  <HandoverLink {lounge} pass={route.pass} />
{:else if route.screen === 'host'}
  <HostLink {lounge} hostKey={route.key} />
{:else if route.screen === 'door'}
  <DoorLink {lounge} doorKey={route.key} />
{:else if route.screen === 'table'}
  <LoungeMatch {lounge} />
{:else if !presence}
  <Entrance {lounge} />
{:else if route.screen === 'watch' || route.screen === 'sit'}
  <Watch {presence} match={route.id} sitting={route.screen === 'sit'} />
{:else if route.screen === 'slow'}
  <Page title="Slow matches" back={BACK_TO_LOBBY}><SlowMatches {presence} /></Page>
{:else if route.screen === 'tournaments'}
  <TournamentList {presence} />
{:else if route.screen === 'new-tournament'}
  <TournamentSetup {presence} />
{:else if route.screen === 'tournament' || route.screen === 'wall'}
  <Tournament {presence} id={route.id} onWall={route.screen === 'wall'} />
{:else if route.screen === 'leaders'}
  <Leaderboards {presence} />
{:else if route.screen === 'profile'}
  <ProfilePage {presence} id={route.id} />
{:else if route.screen === 'series'}
  <ReplayViewer load={() => presence.client.replay(route)} back={BACK_TO_LOBBY} />
{:else if route.screen === 'contest'}
  <ContestPage {presence} id={route.id} />
{:else if route.screen === 'class' && presence.lobby.me.host}
  <ClassSetup {presence} />
{:else if route.screen === 'projector' && presence.lobby.me.host}
  <Projector {presence} />
{:else if ['house', 'class', 'projector'].includes(route.screen)}
  <HostPage {presence} />
{:else if route.screen === 'sign'}
  <AddressSign lobby={presence.lobby} />
{:else}
  <LobbyPage {presence} />
{/if}
