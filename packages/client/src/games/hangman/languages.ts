// For the forms that take a word list, which belong to no one game.
export { languageName, LANGUAGES, parseLanguage } from '@crosscade/core/games/hangman';
