export const ANIMALS = String.raw`
`;
