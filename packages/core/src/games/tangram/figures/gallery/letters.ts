export const LETTERS = String.raw`
`;
