export const PEOPLE = String.raw`
3 runner: L1 n; S2 sw .n@L1.e; S1 ne .s@S2.ne; L2 ne .s@S1.w; M nw .nw@L2.ne; Q diamond .s@L2.ne; P H/ .e@L1.s
4 sprinter: L1 n; Q box .sw@L1.ne; L2 n .n@L1.w>e1; S1 s .w@L2.n; S2 s .w@S1.e; M nw .n@L2.e; P h/ .e@L2.w>e1
5 walker: L1 n; M nw .e@L1.s; S2 w .w@L1.n; S1 nw .e@S2.n; L2 n .s@S1.n; Q diamond .s@L2.n; P h\ .w@L1.e>w1
1 dancer: L1 w; L2 sw .n@L1.n; P H\ .e@L1.n; M ne .sw@L1.n; Q diamond .s@M.n; S1 nw .nw@Q.e; S2 se .w@S1.n
5 ballerina: L1 s; M s .w@L1.s; L2 e .e@M.s; S2 se .se@L2.w; Q diamond .s@L1.n; P h/ .w@M.s; S1 sw .s@L1.w
5 skater: L1 ne; L2 nw .s@L1.s; M n .n@L1.w; S1 e .e@L1.s; S2 se .n@L1.s; Q diamond .s@L1.w; P h/ .w@L2.se
1 standing man: L1 n; L2 ne .ne@L1.e; M e .n@L2.w; S2 se .n@M.se; Q box .sw@L1.n; S1 sw .ne@L2.s; P h\ .e@L1.e>e1
1 cheering person: L1 n; L2 nw .s@L1.nw; M se .w@L2.n; S1 nw .nw@L1.w; S2 ne .ne@L1.e; P v\ .s@L2.w; Q diamond .e@L2.e>nw1
5 kneeling person: L1 w; L2 n .n@L1.sw; M s .e@L1.nw; S1 e .n@L1.w; S2 s .w@L1.s; P H/ .e@L1.n; Q diamond .s@P.n
3 sitting person: L1 sw; L2 ne .w@L1.ne; M sw .n@L1.e; P v\ .s@L2.w; S1 s .s@L1.s>n2; S2 n .w@S1.s; Q diamond .s@S1.e>w1
2 resting person: L1 e; L2 n .w@L1.se; M ne .s@L1.e; S1 n .w@L1.s; S2 s .e@L2.s; Q diamond .s@M.n; P h\ .w@L2.e>w1
3 bowing person: L1 ne; L2 e .e@L1.sw; Q diamond .e@L2.w; P v\ .n@L2.e; S1 e .n@L1.s>w1; M se .n@S1.e; S2 e .n@S1.e
3 karate kick: L1 nw; S1 w .w@L1.s; S2 n .n@L1.s; P h/ .w@L1.n; L2 n .e@L1.e>w1r; M ne .s@L2.e; Q diamond .se@L2.n
4 waving person: L1 w; L2 e .e@L1.s; M nw .e@L1.n; S1 se .se@L1.w; S2 w .n@L1.s; Q diamond .s@M.n; P v/ .s@Q.e>s1
2 horse rider: L1 e; M se .e@L1.n; P h\ .sw@L1.e; L2 sw .sw@P.w; S1 ne .s@P.e; S2 ne .ne@P.e; Q box .sw@L2.n
3 woman: L1 s; Q diamond .s@L1.n; L2 sw .ne@L1.s>se1; M sw .n@L2.sw; S2 se .n@L2.w; S1 se .se@S2.w; P v/ .n@L2.n
3 skier: L1 n; M ne .w@L1.w; L2 n .n@L1.w>se1r; S1 s .s@L2.w; P H\ .w@L2.ne; S2 w .s@P.e; Q box .sw@P.w>n2r
3 waiter: L1 se; L2 nw .s@L1.nw; P V\ .n@L1.e; M se .nw@L2.e; S1 nw .n@L1.s; S2 s .se@M.n; Q diamond .e@L2.e>nw1
5 sunbather: L1 n; S2 s .e@L1.s; M sw .e@S2.s; L2 se .se@M.sw; S1 nw .e@L2.n; Q box .se@S1.nw; P H\ .n@L1.e
1 gymnast: L1 s; S2 sw .sw@L1.w; Q diamond .s@L1.n; S1 se .s@L1.e; L2 n .n@Q.se>s1r; M s .w@L2.ne; P h/ .se@L2.w
3 man with a cane: L1 se; L2 e .e@L1.n; S1 se .n@L2.n; P V/ .n@S1.w; M ne .w@S1.nw>n1; Q diamond .se@M.w; S2 nw .e@L2.w>nw1
1 push-up: L1 nw; L2 n .n@L1.e; M se .n@L2.w; S1 s .e@L2.e; S2 n .n@L2.e; Q diamond .e@L1.nw; P h\ .w@L2.e
3 person in a boat: L1 s; L2 s .e@L1.w; M s .s@L1.w; S1 n .n@L1.w; S2 n .w@L2.s; P H\ .e@L1.s; Q diamond .e@M.e>w0.5>n0.5r
`;
