const CORE = '^packages/core/src';
const GAME_FOLDER = `${CORE}/games/[^/]+/`;

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'everything-resolves', from: {}, to: { couldNotResolve: true } },
    { name: 'packages-import-no-app', from: { path: '^packages/' }, to: { path: '^apps/' } },
    { name: 'packages-import-no-node', from: { path: '^packages/' }, to: { dependencyTypes: ['core'] } },
    { name: 'core-imports-no-other-package', from: { path: CORE }, to: { path: '^packages/(ai|client)/' } },
    {
      name: 'kernel-stands-alone',
      from: { path: `${CORE}/kernel/` },
      to: { path: CORE, pathNot: `${CORE}/kernel/` },
    },
    {
      name: 'a-game-knows-only-the-kernel',
      from: { path: `${CORE}/games/([^/]+)/` },
      to: { path: CORE, pathNot: [`${CORE}/kernel/`, `${CORE}/games/$1/`] },
    },
    {
      name: 'games-only-through-the-registry',
      from: { path: [`${CORE}/(match|protocol)/`, '^apps/lounge/'] },
      to: { path: GAME_FOLDER },
    },
    {
      name: 'bots-and-the-lounge-know-no-client',
      from: { path: ['^packages/ai/', '^apps/lounge/'] },
      to: { path: '^packages/client/' },
    },
    {
      name: 'screens-and-bots-see-only-views',
      comment: "A game's state type is in its rules.ts. The arena runs matches, so it may use the referee.",
      from: {
        path: ['^apps/(tui|web)/', '^packages/ai/', '^packages/client/src/games/[^/]+/'],
        pathNot: ['^packages/ai/src/arena/', '^packages/ai/src/games/[^/]+/arena/'],
      },
      to: { path: [`${CORE}/match/`, `${GAME_FOLDER}rules\\.ts$`] },
    },
    {
      name: 'only-the-registry-imports-rules',
      from: { pathNot: `${CORE}/games/registry\\.ts$` },
      to: { path: `${GAME_FOLDER}rules\\.ts$` },
    },
    {
      name: 'apps-stand-apart',
      from: { path: '^apps/([^/]+)/', pathNot: '^apps/tui/src/commands/host\\.ts$' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'hosting-uses-the-public-entry',
      from: { path: '^apps/tui/' },
      to: { path: '^apps/', pathNot: ['^apps/tui/', '^apps/lounge/src/index\\.ts$'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Tests, and the folders that only they use, are exempt.
    exclude: { path: ['\\.test\\.ts$', '/src/testing/', '^apps/[^/]+/dist/', '\\.config\\.[jt]s$'] },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
