export const GEOMETRIC = String.raw`
`;
