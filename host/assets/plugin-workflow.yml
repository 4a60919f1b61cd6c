# Tests the plugin and packs it as portable. A tag such as v1.0.0 gets a release with the package.
name: Pack

on: [push, pull_request]

permissions:
  contents: write

jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo test
      # This needs no Pegboard, but nor does it draw an icon as `pegboard plugin pack` does.
      - name: Pack
        run: |
          cargo rustc --release --lib --target wasm32-unknown-unknown -- -Clink-arg=-zstack-size=67108864
          mkdir -p package/lib/portable
          cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/my_game_plugin.wasm" package/lib/portable
          cp plugin.toml package
          find . -maxdepth 1 -type f \( -name 'icon.*' -o -iname 'licen*' -o -iname 'readme*' \) -exec cp {} package \;
          python3 -m zipfile --create my-game.pegboard package/*
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: my-game.pegboard
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" my-game.pegboard --clobber
