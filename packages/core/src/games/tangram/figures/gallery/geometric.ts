export const GEOMETRIC = String.raw`
5 square: L1 w; L2 n .e@L1.s; S1 e .s@L2.w; M nw .s@S1.n; S2 s .s@L1.w; Q diamond .e@L1.w; P H/ .e@L1.n
5 triangle: L1 n; L2 n .w@L1.e; M ne .s@L1.e; S1 n .w@L1.n; S2 e .e@L2.n; Q diamond .s@S1.e; P V/ .s@L1.e
3 rectangle: L1 ne; L2 sw .e@L1.s; S2 se .n@L2.w; Q box .ne@L1.w; M e .e@Q.sw; S1 ne .s@M.e; P h/ .e@L2.w
4 parallelogram: L1 nw; M w .s@L1.s; S1 nw .e@M.n; Q box .se@M.w; L2 se .n@Q.nw; S2 sw .n@L2.e; P h\ .e@L1.s
4 trapezoid: L1 sw; M s .e@L1.n; L2 se .n@M.w; S1 se .n@L1.n; S2 sw .n@L2.e; Q box .ne@L1.w; P v\ .n@M.w
4 right trapezoid: L1 sw; M s .e@L1.w; L2 sw .e@M.s; S1 se .n@L1.w; S2 ne .s@M.n; Q box .se@L1.w; P h\ .e@M.n
5 tall right trapezoid: L1 n; S2 n .w@L1.ne; L2 w .w@S2.n; M nw .s@S2.n; S1 w .s@S2.n; Q diamond .w@L1.n; P H\ .w@S2.w
3 pentagon: L1 se; L2 sw .n@L1.n; M s .w@L1.w; S1 sw .n@L1.w; S2 se .n@L2.s; Q box .nw@L2.s; P h/ .e@L2.s
3 lopsided pentagon: L1 n; M ne .s@L1.e; S1 s .e@L1.e; S2 s .e@L1.n; Q diamond .s@L1.w; L2 n .n@Q.w; P H\ .w@L1.w
3 hexagon: L1 e; L2 w .s@L1.s; M ne .s@L1.e; S1 n .w@L1.n; S2 e .e@L1.n; Q diamond .s@L1.n; P V/ .s@L2.w
4 long hexagon: L1 ne; L2 sw .e@L1.s; M e .s@L1.s; S2 se .n@L1.w; S1 ne .ne@S2.w; Q box .ne@L2.w; P h/ .e@L1.w
3 slanted hexagon: L1 sw; L2 ne .s@L1.sw; M n .w@L2.n; S1 ne .s@L1.e; S2 nw .s@L2.n; Q box .se@L2.n; P h\ .w@L1.n
3 dome hexagon: L1 se; L2 nw .e@L1.n; M n .e@L1.n; S1 nw .e@M.n; S2 se .n@M.w; Q box .se@L1.w; P v/ .s@S2.w
4 arrow: L1 nw; L2 sw .e@L1.e; M s .e@L2.w; S1 se .n@L2.w; Q box .se@L1.w; S2 sw .e@Q.sw; P v\ .n@M.w
5 up arrow: L1 n; L2 w .n@L1.s; M nw .e@L1.s; S1 e .n@L2.w; S2 n .e@L1.nw; Q diamond .e@L1.n; P H/ .e@S2.e
4 double arrow: L1 w; S1 nw .w@L1.e; M n .w@S1.s; P h\ .w@S1.e; S2 ne .s@P.e; Q box .sw@P.e; L2 e .w@Q.e
5 chevron: L1 ne; L2 nw .e@L1.w; S1 se .w@L2.n; S2 sw .e@L1.ne; M n .e@S2.n; Q box .se@L1.n; P h/ .e@S1.n
4 zigzag: L1 n; L2 s .e@L1.s; M ne .w@L1.s; S1 e .e@L2.w; S2 n .e@L1.w; Q diamond .s@L2.w; P V/ .n@S1.n
3 heart: L1 e; L2 s .e@L1.w; M se .n@L1.n; S1 n .e@M.nw; S2 w .s@L1.s; Q diamond .e@L1.s; P H/ .w@L2.w
3 hollow diamond: L1 w; L2 n .w@L1.e; M nw .s@L1.e; S2 e .s@L1.s; S1 s .w@S2.e; Q diamond .w@L1.s; P H/ .e@L2.e
4 two triangles: L1 se; L2 sw .n@L1.n; S1 se .w@L2.e; M n .w@S1.n; S2 sw .n@M.s; Q box .nw@S1.n; P h\ .w@M.s
4 check mark: L1 s; L2 se .w@L1.n; M n .w@L2.n; S1 nw .e@M.e; S2 nw .e@S1.s; Q box .sw@L2.e; P H\ .e@L1.n
`;
