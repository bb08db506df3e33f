name: Check the record

on:
  pull_request:

# No secret and no write permission, so it runs for forks too.
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      # The pull request's merge commit, and its first parent: the base branch.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: if [ -f package-lock.json ]; then npm ci; else npm install; fi
      - name: Say what the merge changes in public
        run: npx --no -- docket diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Check, against the base branch's ledger too
        if: ${{ !cancelled() }}
        run: |
          files=$(git ls-tree --name-only HEAD^1 content/)
          if ledger=$(grep -ix 'content/ledger\.json' <<< "$files"); then
            git show "HEAD^1:$ledger" > "$RUNNER_TEMP/base-ledger.json"
            npx --no -- docket check --format github --strict --require-seal --base-ledger "$RUNNER_TEMP/base-ledger.json"
          else
            npx --no -- docket check --format github --strict --require-seal
          fi
      - name: Build
        # Under a path prefix, as on a project site, so that a link without one fails before the merge.
        run: npx --no -- docket build --url http://localhost:8080/site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: _site
          include-hidden-files: true
          retention-days: 14
