packages:
  - packages/*
  - examples
  - scripts

# Each of these works without its install script.
allowBuilds:
  msgpackr-extract: false
  "@google/genai": false
  "@scarf/scarf": false
  core-js: false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  tesseract.js: false

# Core loads it by name for the `index` option, and cannot depend on it.
publicHoistPattern:
  - "@webtools/sqlite"

permissions:
  ai:
    skills: false

# `./run` installs when a manifest or the lockfile has changed.
verifyDepsBeforeRun: false
