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

  # The stage `image` needs rights that a job's container lacks, and here Docker itself is at hand.
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: docker build -t jnibridge .
      - run: docker run --rm jnibridge php -r 'exit(Java\java\lang\Math::max(6, 7) === 7 ? 0 : 1);'
