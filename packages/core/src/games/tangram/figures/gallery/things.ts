export const THINGS = String.raw`
5 house: L1 n; M ne .s@L1.e; S1 e .s@L1.w; S2 s .e@L1.n; L2 n .w@L1.n>w1; Q box .se@L1.n>n1; P h/ .e@Q.se
2 boat: L1 e; L2 n .w@L1.s; Q box .nw@L1.s; M s .e@Q.se; P h/ .w@M.s; S1 nw .nw@P.e; S2 se .n@P.e
5 paper boat: L1 s; L2 n .w@L1.s; M nw .s@L2.e; S1 n .e@L1.e; S2 w .w@L1.e; Q diamond .s@L1.e; P V\ .s@L2.e
5 ship: L1 se; L2 nw .e@L1.n; M sw .sw@L1.e; S1 ne .s@L1.w; S2 nw .s@L1.se; Q box .se@L1.n; P h/ .w@S2.s
2 rocket: L1 w; L2 e .e@L1.s; M se .n@L2.w; S1 n .n@L1.s; S2 e .s@L1.w; Q diamond .e@L1.n; P H\ .w@S1.w
5 airplane: L1 se; S2 s .e@L1.nw; L2 s .e@S2.w; M n .n@L2.w; S1 n .w@L2.s; Q diamond .e@S2.s; P H\ .w@L2.s
5 helicopter: L1 s; L2 s .s@L1.n; S1 n .e@L1.n; S2 n .e@L1.s; Q diamond .n@L1.w; P H/ .w@L1.se; M se .nw@P.e
3 submarine: L1 s; L2 s .e@L1.w; M w .w@L1.se; S1 n .e@L1.s; S2 n .n@L1.w; Q box .se@L1.w; P H/ .w@L2.s
5 car: L1 s; L2 s .e@L1.w; S1 sw .e@L1.n; S2 n .n@L1.w; Q box .ne@S1.n; M se .se@Q.sw; P h\ .w@S1.n
3 fir tree: L1 sw; S1 se .n@L1.sw; S2 nw .e@L1.w; L2 se .se@S2.s; Q box .se@L1.w; P v/ .n@L1.w; M n .s@Q.n
3 cactus: L1 s; L2 sw .sw@L1.n; M ne .s@L2.ne; S1 se .w@L1.s; S2 sw .sw@L1.w; Q box .nw@L1.s; P V\ .sw@L2.e
5 mountains: L1 w; L2 n .e@L1.s; Q box .sw@L1.s; S1 se .w@Q.se; M sw .sw@S1.se; S2 sw .e@Q.ne; P v/ .s@S1.w
5 candle: L1 n; L2 e .s@L1.nw; M ne .s@L2.e; S1 s .s@L1.e; S2 w .w@L1.n; Q diamond .s@M.n; P H/ .e@L2.s
3 teapot: L1 se; L2 nw .e@L1.n; M e .n@L1.n; S2 ne .w@L1.n; Q diamond .s@L2.n; P v\ .e@L2.w; S1 ne .ne@P.n
5 goblet: L1 ne; L2 se .n@L1.s; M e .e@L1.s; S1 nw .s@L1.s; S2 sw .n@L2.e; Q box .sw@L1.e; P v\ .n@L1.w
4 chair: L1 ne; L2 e .e@L1.w; M e .e@L1.s; S1 ne .w@L2.n; S2 n .n@L1.w; Q box .sw@L2.n; P V/ .n@S2.w
5 table: L1 nw; M w .w@L1.s; Q box .se@L1.w; L2 nw .e@Q.nw; S1 se .n@L2.e; S2 ne .s@L2.w; P v/ .n@S1.w
4 lamp: L1 se; S2 nw .s@L1.se; Q box .sw@L1.e; M e .n@Q.ne; S1 n .w@M.s; P v/ .n@S2.e; L2 n .n@P.se
2 shirt: L1 sw; L2 ne .s@L1.e; M n .w@L2.n; S1 s .w@M.s; S2 nw .s@L2.n; Q box .sw@L1.n; P v/ .n@Q.nw
5 boot: L1 n; L2 w .s@L1.ne; M e .e@L1.n; S1 sw .sw@L2.s; S2 s .e@L2.n; Q diamond .s@L2.w; P H\ .w@L2.s
5 high heel: L1 nw; L2 sw .n@L1.e; M w .n@L1.e; S1 sw .e@L1.e; S2 w .w@L1.s; Q box .se@L1.n; P h\ .w@L2.ne
2 top hat: L1 ne; L2 sw .e@L1.s; M n .n@L2.s; S1 ne .w@L1.s; S2 nw .e@L2.s; Q box .se@M.w; P h\ .w@L2.s
4 crown: L1 sw; L2 sw .sw@L1.ne; M w .s@L2.e; S1 ne .s@L1.e; Q box .sw@L1.e; S2 se .w@Q.se; P v/ .s@S2.w
4 key: L1 s; M w .n@L1.e; P h\ .w@L1.w>w1; Q diamond .e@P.sw; S1 e .e@Q.s; L2 w .s@S1.s; S2 e .e@Q.n
4 umbrella: L1 sw; L2 n .e@L1.sw; M ne .s@L2.e; S1 s .e@L2.e; S2 w .n@L2.e; P V\ .n@S1.s; Q diamond .e@P.sw
4 hammer: L1 s; L2 n .w@L1.s; S1 sw .e@L1.s; Q box .nw@L1.s; M w .n@Q.se; S2 nw .e@M.n; P v\ .n@M.w
2 wrench: L1 n; L2 nw .s@L1.nw; M nw .e@L1.s; Q diamond .s@L1.e; S2 w .s@Q.e; P V/ .n@L1.w; S1 w .s@P.s
3 shovel: L1 s; P V\ .ne@L1.s; S1 e .e@P.s; Q diamond .n@P.s; S2 w .w@Q.s; L2 sw .e@S2.s; M s .e@S2.s
4 anchor: L1 w; S2 sw .e@L1.s; Q box .ne@L1.s; L2 s .n@Q.sw; M se .w@L2.e; S1 sw .s@L2.w; P h/ .e@L2.e>e1
3 bridge: L1 nw; L2 ne .w@L1.e; M n .n@L1.e; S1 se .n@L1.w; S2 sw .sw@L2.e; Q box .sw@L2.s; P v/ .s@S1.w
5 tent: L1 se; M n .w@L1.n; L2 sw .n@M.e; S1 ne .w@M.s; S2 nw .s@L1.se; Q box .sw@L1.e; P v\ .n@M.s
2 factory: L1 w; M e .e@L1.n; S1 ne .s@L1.n; L2 n .ne@M.n>s2r; Q box .se@L2.w; S2 se .w@Q.nw; P v/ .s@L2.w
2 bell: L1 nw; L2 se .w@L1.s; M n .e@L1.e; S1 s .w@L2.s; S2 n .w@S1.s; Q diamond .n@L2.s; P H/ .e@L2.s
1 music note: L1 se; L2 s .e@L1.se; S2 e .e@L1.n; P V\ .s@L1.n; Q diamond .w@P.n; M ne .w@Q.s; S1 n .w@Q.s
4 hourglass: L1 ne; L2 nw .s@L1.s; M n .n@L1.s; S1 sw .n@M.e; S2 se .n@M.s; Q box .nw@M.s; P h/ .e@M.s
5 candy: L1 e; M se .w@L1.e; S1 e .n@M.n; Q diamond .w@S1.s; L2 w .w@Q.e; S2 s .e@Q.s; P H\ .w@L1.e
3 flag: L1 n; L2 s .s@L1.nw; S1 e .e@L1.w; S2 e .n@L2.w; Q diamond .s@L1.w; P V/ .n@L1.w; M w .n@L1.s>sw2
`;
