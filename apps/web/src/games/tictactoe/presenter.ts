export { presenter } from '@crosscade/core/client/tictactoe';
