export const THINGS = String.raw`
2 rocket: M n; L1 nw .nw@M.sw; L2 se .ne@M.se; Q box .n@L2.s; S1 se .se@L1.sw; S2 sw .sw@L2.se; P v\ .nw@Q.s
`;
