export const PEOPLE = String.raw`
`;
