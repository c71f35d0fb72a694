import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Estate } from '../model/objects/estate';
import { overviewOf, ReportInput } from './page/overview';
import { ownersDataOf } from './page/owners-data';
import { snapshotOf } from './page/snapshot';

function readPackaged(name: string): string {
  return readFileSync(require.resolve(name), 'utf8');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function dataBlock(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

/**
 * One page that needs nothing else. Its script holds the engine, and answers from a snapshot of the estate. The overview
 * is worked out here, since it needs the checks, and so that the page opens without reading the snapshot.
 */
export function reportToHtml(estate: Estate, input: ReportInput): string {
  const style = readPackaged('#assets/report.css');
  const script = readPackaged('#generated/report-page');
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(style)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Access report</title>
<style>${style}</style>
</head>
<body>
${readPackaged('#assets/report.html')}${dataBlock('overview', overviewOf(estate, input))}
${dataBlock('owners', ownersDataOf(estate))}
${dataBlock('snapshot', snapshotOf(estate))}
<script>${script}</script>
</body>
</html>`;
}
