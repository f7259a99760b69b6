// npm run bench:lounge -- PEER|SCENARIO [flags]. Figures go to standard output, as lines of JSON.
import { wrongUsage } from '../flags.ts';
import { classRound } from './crosscade/class-round.ts';
import { crowd } from './crosscade/crowd.ts';
import { endurance } from './crosscade/endurance.ts';
import { nodes } from './crosscade/nodes.ts';
import { races } from './crosscade/races.ts';
import { slowMatches } from './crosscade/slow-matches.ts';
import { tournament } from './crosscade/tournament.ts';
import { onePeer } from './one-peer.ts';
import { PEERS } from './peers/index.ts';
import { sideBySide } from './side-by-side.ts';

const SCENARIOS = new Map(
  Object.entries({
    class: classRound,
    crowd,
    races,
    tournament,
    slow: slowMatches,
    endurance,
    nodes,
    'side-by-side': sideBySide,
  }),
);

// The peers' clients are slower in any other mode.
process.env.NODE_ENV = 'production';

const [name = '', ...args] = process.argv.slice(2);
const [peer, scenario] = [PEERS.get(name), SCENARIOS.get(name)];
if (peer) await onePeer(name, peer, args);
else if (scenario) await scenario(args);
else wrongUsage(`Name a peer (${[...PEERS.keys()].join(', ')}) or a scenario (${[...SCENARIOS.keys()].join(', ')}).`);

// A peer's client may leave timers running.
process.stdout.write('', () => process.exit(0));
