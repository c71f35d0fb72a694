/** How a repository publishes. `cdk8s synth` writes `dist` there, `publish` keeps `deploy`, and `record` keeps `access`. */
export interface PipelineOptions {
  readonly tool?: 'argocd' | 'flux' | 'fleet';
  readonly split?: boolean;
  /** Also run `npm test`. */
  readonly test?: boolean;
}

/** Each is the first place in which its host looks, so no other file can stand in for it. */
export const CODEOWNERS_FILES = { github: '.github/CODEOWNERS', gitlab: 'CODEOWNERS' } as const;

type Host = keyof typeof CODEOWNERS_FILES;

/** The first line of the review's comment, by which a later run finds it. */
const COMMENT_MARK = '<!-- cdk8s-rbac review -->';

/** Reads a host's list of comments, and prints the ID of the first for which the function `$own` holds, if any. */
const OWN_ID = `node -p "String(JSON.parse(fs.readFileSync(0)).flat().find($own)?.id ?? '')"`;

const NO_REVIEW = '### Access review: it could not run. See the log.';

const GIT = 'git -c user.name=cdk8s-rbac -c user.email=cdk8s-rbac@localhost';

export function recordArguments(host: Host): string {
  return `record deploy --out access --codeowners ${CODEOWNERS_FILES[host]}`;
}

function publishCommand(source: string, { tool, split }: PipelineOptions): string {
  const flags = [...(tool ? ['--for', tool] : []), ...(split ? ['--split'] : [])];
  return ['npx cdk8s-rbac publish', source, 'deploy', ...flags].join(' ');
}

function indented(script: string, spaces: number): string {
  return script.replace(/^/gm, ' '.repeat(spaces));
}

/**
 * Reviews the working tree, merged with the revision `$base`. It takes `$removal` and `$comment`, and sets `$status`.
 *
 * Nothing of the request runs: npx starts in a checkout of the base, where no `bin` entry or `.npmrc` of the request
 * counts. The request's packages are installed only for the config to extend. npm 10 runs the `prepare` script of a
 * linked folder despite `--ignore-scripts`, hence the shell that does nothing, and an `.npmrc` could name another git.
 */
function reviewScript(host: Host): string {
  return `${GIT} merge --quiet --no-edit "$base"
# Review with the base's copy of cdk8s-rbac, and run none of the request's code.
request=$PWD
trusted=$(mktemp -d)
git worktree add --quiet --detach "$trusted" "$base"
(cd "$trusted" && npm ci && mkdir -p node_modules)
rbac() { (cd "$trusted" && npm_config_yes=false npx cdk8s-rbac -C "$request" "$@"); }
status=0
npm ci --ignore-scripts --script-shell=true --git=git || status=1
echo '${COMMENT_MARK}' > "$comment"
rbac diff --base "$base" --base-packages "$trusted/node_modules" deploy \\
  --on-removal "$removal" --format markdown${host === 'github' ? ' --annotate' : ''} >> "$comment" || status=$?
grep -q '^###' "$comment" || echo '${NO_REVIEW}' >> "$comment"
if ! rbac ${recordArguments(host)} --check; then
  printf '\\n**Do not merge: the access record is out of date.** The log shows where.\\n' >> "$comment"
  status=1
fi
rbac check deploy --severity error || status=1`;
}

/** The first command uses the cdk8s-cli that the project depends on. Plain `npx cdk8s` finds no command where there is none. */
function buildScript(options: PipelineOptions): string {
  return `npm ci
npx --yes --package cdk8s-cli cdk8s synth --no-check-upgrade
${publishCommand('dist', options)} --check${options.test ? '\nnpm test' : ''}`;
}

function expireScript(host: Host, options: PipelineOptions, push: string): string {
  const [record, publish] = [`npx cdk8s-rbac ${recordArguments(host)}`, publishCommand('deploy', options)];
  return `npm ci
# Nobody approves this commit, so it must not bring a stale record up to date.
stale=0
${record} --check || stale=1
${publish} --drop-expired
if [ "$stale" = 0 ]; then ${record}; fi
git add --all deploy access
if ! git diff --cached --quiet; then
  ${GIT} commit --message 'Remove expired grants and retired objects'
  ${push}
fi
${publish} --drop-expired --check
exit "$stale"`;
}

/** The text of `.github/workflows/access.yml`. */
export function githubWorkflow(options: PipelineOptions): string {
  return `name: access
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main, master]
  schedule: [{ cron: '17 * * * *' }]
permissions: {}
concurrency: access-\${{ github.event_name }}-\${{ github.ref }}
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
          QUEUE_BASE: \${{ github.event.merge_group.base_sha }}
          HAS_CONSENT: \${{ contains(github.event.pull_request.labels.*.name, 'allow-removal') }}
        run: |
          base=\${QUEUE_BASE:-HEAD} removal=allow comment=$RUNNER_TEMP/review.md
          if [ -n "$GITHUB_BASE_REF" ]; then
            base=refs/remotes/origin/$GITHUB_BASE_REF
            if [ "$HAS_CONSENT" != true ]; then removal=fail; fi
          fi
${indented(reviewScript('github'), 10)}
          cat "$comment" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - name: Comment
        if: \${{ !cancelled() && github.event_name == 'pull_request' }}
        env:
          GH_TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.pull_request.number }}
        run: |
          comment=$RUNNER_TEMP/review.md issues=repos/$GITHUB_REPOSITORY/issues
          if [ ! -s "$comment" ]; then
            printf '${COMMENT_MARK}\\n${NO_REVIEW}\\n' > "$comment"
          fi
          own="(each) => each.user.login === 'github-actions[bot]' && each.body.startsWith('${COMMENT_MARK}')"
          id=$(gh api --paginate --slurp "$issues/$NUMBER/comments" | ${OWN_ID}) || id=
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
${indented(buildScript(options), 10)}
  expire:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    environment: expiry
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v4
        with:
          ssh-key: \${{ secrets.EXPIRY_KEY }}
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Remove expired grants and retired objects
        run: |
${indented(expireScript('github', options, 'git push origin HEAD'), 10)}
`;
}

/** The text of `.gitlab-ci.yml`. */
export function gitlabPipeline(options: PipelineOptions): string {
  return `default:
  image: node:22
review:
  rules: &changes
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables: { GIT_DEPTH: '0', GIT_STRATEGY: clone }
  script:
    - |
      base=HEAD removal=allow comment=$(mktemp) target=$CI_MERGE_REQUEST_TARGET_BRANCH_NAME
      if [ -n "$target" ]; then
        base=refs/remotes/origin/$target
        git fetch --quiet origin "+refs/heads/$target:$base"
        case ",$CI_MERGE_REQUEST_LABELS," in *,allow-removal,*) ;; *) removal=fail ;; esac
      fi
${indented(reviewScript('gitlab'), 6)}
      cat "$comment"
      api() { curl --fail --silent --header "PRIVATE-TOKEN: $REVIEW_TOKEN" "$@"; }
      post() {
        notes=$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes
        me=$(api "$CI_API_V4_URL/user" | node -p 'String(JSON.parse(fs.readFileSync(0)).id)') || return
        own="(each) => each.author.id === $me && each.body.startsWith('${COMMENT_MARK}')"
        id=$(api "$notes?sort=asc&per_page=100" | ${OWN_ID}) || return
        method=POST
        if [ -n "$id" ]; then method=PUT notes=$notes/$id; fi
        api --output /dev/null --request "$method" --data-urlencode "body@$comment" "$notes"
      }
      # A merge request from a fork has no token.
      if [ -z "$target" ] || [ -z "$REVIEW_TOKEN" ] || ! post; then echo 'No comment was posted. The review is in this log.'; fi
      exit "$status"
build:
  rules: *changes
  script:
    - |
${indented(buildScript(options), 6)}
expire:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - |
${indented(expireScript('gitlab', options, 'git push origin "HEAD:refs/heads/$CI_COMMIT_BRANCH"'), 6)}
`;
}
