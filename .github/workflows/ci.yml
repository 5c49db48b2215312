name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  stage:
    name: ${{ matrix.stages }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        stages:
          - test checkjni
          - lint typecheck platforms
          - sanitizers
          - races
          - php85
          - zts
          - musl
          - package static
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run the stages
        env:
          STAGES: ${{ matrix.stages }}
        shell: bash
        run: |
          git config --global --add safe.directory '*'
          read -ra stages <<<"$STAGES"
          .ci/run "${stages[@]}"
