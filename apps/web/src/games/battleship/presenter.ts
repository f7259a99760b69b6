export { presenter } from '@crosscade/core/client/battleship';
