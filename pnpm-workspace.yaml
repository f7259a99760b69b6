packages:
  - packages/*
  - apps/*

# esbuild's binary comes in a package of its own, so no dependency needs an install script.
ignoredBuiltDependencies:
  - esbuild
