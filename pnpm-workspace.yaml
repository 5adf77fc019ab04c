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

permissions:
  ai:
    skills: false

# `./run` installs when a manifest or the lockfile has changed.
verifyDepsBeforeRun: false
