packages:
  - packages/*
  - apps/*

# esbuild's binary comes in a package of its own, so no dependency needs an install script.
ignoredBuiltDependencies:
  - esbuild
  - ssh2

# ssh2 is bundled, and does without its native parts.
ignoredOptionalDependencies:
  - cpu-features
  - nan
