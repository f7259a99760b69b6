export { presenter } from '@crosscade/core/client/hangman';
