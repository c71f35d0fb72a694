name: access
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main, master]
  schedule: [{ cron: '17 * * * *' }]
permissions: {}
concurrency: access-${{ github.event_name }}-${{ github.ref }}
jobs:
  review:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Review the change in access
        env:
          QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
          HAS_CONSENT: ${{ contains(github.event.pull_request.labels.*.name, 'allow-removal') }}
        run: |
          base=${QUEUE_BASE:-HEAD} removal=allow comment=$RUNNER_TEMP/review.md
          if [ -n "$GITHUB_BASE_REF" ]; then
            base=refs/remotes/origin/$GITHUB_BASE_REF
            if [ "$HAS_CONSENT" != true ]; then removal=fail; fi
          fi
          git -c user.name=cdk8s-rbac -c user.email=cdk8s-rbac@localhost merge --quiet --no-edit "$base"
          # Review with the base's copy of cdk8s-rbac, and run none of the request's code.
          request=$PWD
          trusted=$(mktemp -d)
          git worktree add --quiet --detach "$trusted" "$base"
          (cd "$trusted" && npm ci && mkdir -p node_modules)
          rbac() { (cd "$trusted" && npm_config_yes=false npx cdk8s-rbac -C "$request" "$@"); }
          status=0
          npm ci --ignore-scripts --script-shell=true --git=git || status=1
          echo '<!-- cdk8s-rbac review -->' > "$comment"
          rbac diff --base "$base" --base-packages "$trusted/node_modules" deploy \
            --on-removal "$removal" --format markdown --annotate >> "$comment" || status=$?
          grep -q '^###' "$comment" || echo '### Access review: it could not run. See the log.' >> "$comment"
          if ! rbac record deploy --out access --codeowners .github/CODEOWNERS --check; then
            printf '\n**Do not merge: the access record is out of date.** The log shows where.\n' >> "$comment"
            status=1
          fi
          rbac check deploy --severity error || status=1
          cat "$comment" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - name: Comment
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          comment=$RUNNER_TEMP/review.md issues=repos/$GITHUB_REPOSITORY/issues
          if [ ! -s "$comment" ]; then
            printf '<!-- cdk8s-rbac review -->\n### Access review: it could not run. See the log.\n' > "$comment"
          fi
          own="(each) => each.user.login === 'github-actions[bot]' && each.body.startsWith('<!-- cdk8s-rbac review -->')"
          id=$(gh api --paginate --slurp "$issues/$NUMBER/comments" | node -p "String(JSON.parse(fs.readFileSync(0)).flat().find($own)?.id ?? '')") || id=
          method=POST path=$issues/$NUMBER/comments
          if [ -n "$id" ]; then method=PATCH path=$issues/comments/$id; fi
          # The token of a pull request from a fork cannot comment.
          gh api --silent --method "$method" "$path" --field "body=@$comment" ||
            echo 'No comment was posted. The review is in the job summary.'
  build:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Compare the published folder with the program
        run: |
          npm ci
          npx --yes --package cdk8s-cli cdk8s synth --no-check-upgrade
          npx cdk8s-rbac publish dist deploy --for fleet --split --check
  expire:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    environment: expiry
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v4
        with:
          ssh-key: ${{ secrets.EXPIRY_KEY }}
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Remove expired grants and retired objects
        run: |
          npm ci
          # Nobody approves this commit, so it must not bring a stale record up to date.
          stale=0
          npx cdk8s-rbac record deploy --out access --codeowners .github/CODEOWNERS --check || stale=1
          npx cdk8s-rbac publish deploy deploy --for fleet --split --drop-expired
          if [ "$stale" = 0 ]; then npx cdk8s-rbac record deploy --out access --codeowners .github/CODEOWNERS; fi
          git add --all deploy access
          if ! git diff --cached --quiet; then
            git -c user.name=cdk8s-rbac -c user.email=cdk8s-rbac@localhost commit --message 'Remove expired grants and retired objects'
            git push origin HEAD
          fi
          npx cdk8s-rbac publish deploy deploy --for fleet --split --drop-expired --check
          exit "$stale"
