export const ANIMALS = String.raw`
3 cat: Q diamond; S1 e .s@Q.w; S2 w .s@Q.e; L1 e .n@Q.e; M w .n@L1.n; L2 se .ne@L1.e; P h/ .sw@L2.se
3 rabbit: L1 w; P v/ .s@L1.e; M nw .nw@L1.s>n1; L2 n .n@M.se; S1 w .s@L2.e; S2 e .s@L2.e; Q diamond .n@M.e
5 swan: L1 sw; M w .n@L1.n; S1 e .e@L1.n; Q diamond .s@L1.n; S2 w .s@Q.e; P H/ .e@S2.n; L2 s .sw@L1.ne
4 dog: L1 w; P V/ .s@L1.e; S1 s .se@L1.nw; S2 s .e@S1.w; L2 e .n@S2.w; M se .se@S2.n; Q diamond .e@S1.s
4 sitting dog: L1 e; L2 se .n@L1.e; M w .w@L1.n; S1 sw .n@L1.e; S2 ne .ne@L1.n; Q box .nw@L2.e; P v/ .s@Q.se
3 horse: L1 nw; S1 s .s@L1.e; L2 w .n@S1.e; S2 sw .e@L1.e; M n .e@S2.n; Q box .se@L1.n; P V\ .n@S1.e
4 giraffe: L1 e; L2 w .s@L1.ne; M ne .w@L1.se; S1 n .n@L1.e; S2 e .n@L1.s; Q diamond .w@L1.s; P V\ .n@S1.e
3 camel: L1 nw; L2 n .w@L1.nw; S1 s .w@L1.e; S2 w .n@S1.s; Q diamond .n@L1.e; P v\ .s@L1.w; M w .s@P.ne
5 llama: L1 w; S1 nw .s@L1.w; Q box .se@L1.w; L2 w .s@Q.nw; S2 sw .e@Q.sw; M nw .nw@S2.sw; P v\ .s@S2.e
5 kangaroo: L1 n; L2 e .e@L1.n; S1 ne .w@L2.ne; P H/ .e@L1.s; S2 s .n@L1.e; M w .s@P.s>n2r; Q box .ne@M.s
5 elephant: L1 s; L2 w .w@L1.s; M e .n@L1.sw; S1 se .w@M.s; S2 n .e@L1.n; Q diamond .n@L1.w; P V\ .n@Q.w
2 bat: L1 n; S2 e .s@L1.w; Q box .se@L1.w; L2 n .e@Q.sw; M s .w@L2.e; S1 w .s@L2.e; P h\ .e@M.s
5 fish: L1 w; L2 n .e@L1.s>nw1r; M s .e@L2.s; S1 s .e@L2.n; S2 n .e@L2.w; Q diamond .s@L2.w; P h/ .w@M.s
5 angelfish: L1 w; M e .n@L1.n; S1 w .s@L1.nw; Q diamond .s@L1.w; P V/ .s@S1.s; L2 ne .s@M.e>se2; S2 se .w@L2.n
4 shark: L1 w; M s .w@L1.e; L2 w .w@M.se; S1 n .e@L1.s; S2 sw .n@L1.e; Q diamond .n@L1.w; P h/ .w@Q.w>w1
3 whale: L1 se; L2 nw .e@L1.n; S1 sw .n@L1.e; Q box .sw@S1.e; S2 se .w@Q.nw; M s .s@S2.nw; P v\ .n@L1.n
5 dolphin: L1 s; M se .w@L1.n; S2 n .n@L1.w; Q diamond .n@L1.e; L2 sw .n@Q.e; S1 w .w@Q.s; P H/ .w@L1.w
4 seahorse: L1 se; L2 w .s@L1.n; M nw .s@L1.n; S1 n .e@L2.n; S2 e .n@L2.w; Q diamond .e@L1.n; P H/ .e@L2.n
5 turtle: L1 nw; M n .e@L1.e; S1 se .n@L1.e; L2 sw .sw@S1.se; S2 ne .s@L1.e; Q diamond .e@M.w; P H\ .e@L2.s>se1
3 snake: L1 n; L2 sw .e@L1.w; M s .s@L1.w; S1 w .s@L2.sw; Q diamond .w@L2.n; P v\ .s@Q.e; S2 se .n@P.n
5 crocodile: L1 n; L2 n .e@L1.w; M s .s@L1.w; S1 nw .e@L1.w; S2 s .e@L2.n; Q box .n@L1.s; P h\ .e@L1.e>e1
1 dinosaur: L1 n; L2 nw .e@L1.n; S1 se .n@L1.w; S2 s .s@L1.e; Q box .n@L1.s; M ne .ne@L2.nw>n2; P V\ .n@M.sw
5 t-rex: L1 nw; L2 sw .e@L1.n; M se .n@L1.se; S1 ne .s@L1.w; S2 ne .w@L2.n; Q box .se@L2.w; P H/ .e@L1.e>e1r
5 butterfly: L1 sw; L2 se .w@L1.e; S1 ne .w@L1.e; S2 nw .nw@S1.s; Q box .nw@L1.s; M s .e@Q.se; P v\ .n@L1.e
3 duck: L1 sw; L2 s .w@L1.s; M sw .n@L1.s; S1 se .n@L1.n; S2 ne .w@L1.n; Q box .ne@L1.s; P h/ .w@L1.e
5 goose: L1 s; L2 sw .e@L1.sw; S1 e .e@L1.s; S2 ne .w@L2.s; Q box .ne@S2.s; P h\ .e@S2.s; M ne .sw@L2.n
3 rooster: L1 w; P h/ .e@L1.n; L2 nw .w@L1.s; S1 se .se@L2.n; M n .w@S1.n; S2 se .w@L2.s; Q box .se@L2.e
4 bird: L1 sw; L2 w .n@L1.n; S1 n .e@L2.s; S2 s .e@L1.n; M n .e@S2.n; Q diamond .s@L2.w; P H\ .e@L1.e>e1r
5 eagle: L1 s; S1 w .n@L1.e; L2 nw .s@S1.s; S2 n .e@L1.e; Q diamond .w@L1.s; M n .n@Q.se; P H\ .e@L1.n
5 flamingo: L1 s; L2 n .w@L1.s; S1 ne .w@L1.s; M se .se@L1.w>e1; Q diamond .e@M.n; S2 n .e@S1.s>s1r; P V\ .s@S2.e
4 penguin: L1 n; L2 e .e@L1.nw>ne1r; M se .w@L2.n; S1 s .w@L2.n; S2 n .w@L2.e; Q diamond .s@L2.e; P h/ .e@M.n
5 parrot: L1 n; M ne .w@L1.s; S1 w .s@L1.n; L2 e .e@S1.n; S2 se .se@L2.w; Q diamond .e@L1.n; P V\ .n@S1.n
5 walking cat: L1 e; S1 w .sw@L1.n; L2 s .w@S1.s; M w .w@L2.s; Q diamond .w@M.n; S2 sw .e@L1.n>s1; P v\ .s@S2.e
`;
