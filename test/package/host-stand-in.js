#!/usr/bin/env node
// Stands in for `gh api` and for `curl` against GitLab's notes. It keeps the comments in a file, and opens no connection.
const { readFileSync, writeFileSync } = require('node:fs');

const BOT = { user: { login: 'github-actions[bot]' }, author: { id: 7 } };
const args = process.argv.slice(2);
const after = (...flags) => args[args.findIndex((each) => flags.includes(each)) + 1];
const path = args.find((each) => /^(repos|api)\//.test(each));
const method = args.some((each) => ['--method', '--request'].includes(each)) ? after('--method', '--request') : 'GET';
const comments = JSON.parse(readFileSync(process.env.COMMENTS, 'utf8'));

if (method === 'GET') {
  const list = args.includes('--slurp') ? [comments] : comments;
  console.log(JSON.stringify(path.endsWith('/user') ? BOT.author : list));
} else {
  if (process.env.IS_FORK) process.exit(1);
  const body = readFileSync(after('--field', '--data-urlencode').replace(/^body=?@/, ''), 'utf8');
  if (method === 'POST') comments.push({ id: comments.length + 1, ...BOT, body });
  else comments.find(({ id }) => path.endsWith(`/${id}`)).body = body;
  writeFileSync(process.env.COMMENTS, JSON.stringify(comments));
}
