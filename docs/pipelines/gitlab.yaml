default:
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
        --on-removal "$removal" --format markdown >> "$comment" || status=$?
      grep -q '^###' "$comment" || echo '### Access review: it could not run. See the log.' >> "$comment"
      if ! rbac record deploy --out access --codeowners CODEOWNERS --check; then
        printf '\n**Do not merge: the access record is out of date.** The log shows where.\n' >> "$comment"
        status=1
      fi
      rbac check deploy --severity error || status=1
      cat "$comment"
      api() { curl --fail --silent --header "PRIVATE-TOKEN: $REVIEW_TOKEN" "$@"; }
      post() {
        notes=$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes
        me=$(api "$CI_API_V4_URL/user" | node -p 'String(JSON.parse(fs.readFileSync(0)).id)') || return
        own="(each) => each.author.id === $me && each.body.startsWith('<!-- cdk8s-rbac review -->')"
        id=$(api "$notes?sort=asc&per_page=100" | node -p "String(JSON.parse(fs.readFileSync(0)).flat().find($own)?.id ?? '')") || return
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
      npm ci
      npx --yes --package cdk8s-cli cdk8s synth --no-check-upgrade
      npx cdk8s-rbac publish dist deploy --for fleet --split --check
expire:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - |
      npm ci
      # Nobody approves this commit, so it must not bring a stale record up to date.
      stale=0
      npx cdk8s-rbac record deploy --out access --codeowners CODEOWNERS --check || stale=1
      npx cdk8s-rbac publish deploy deploy --for fleet --split --drop-expired
      if [ "$stale" = 0 ]; then npx cdk8s-rbac record deploy --out access --codeowners CODEOWNERS; fi
      git add --all deploy access
      if ! git diff --cached --quiet; then
        git -c user.name=cdk8s-rbac -c user.email=cdk8s-rbac@localhost commit --message 'Remove expired grants and retired objects'
        git push origin "HEAD:refs/heads/$CI_COMMIT_BRANCH"
      fi
      npx cdk8s-rbac publish deploy deploy --for fleet --split --drop-expired --check
      exit "$stale"
