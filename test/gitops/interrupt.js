// Preloaded into the CLI: stops it at its nth change to the file system, halfway through if that is a write.
const fs = require('node:fs');

let remaining = Number(process.env.INTERRUPT_AT);
const isKill = process.env.INTERRUPT_HOW === 'kill';

for (const name of ['writeFileSync', 'renameSync', ...(isKill ? ['rmSync', 'rmdirSync'] : [])]) {
  const original = fs[name];
  fs[name] = (path, data, ...rest) => {
    if (remaining-- !== 0) return original(path, data, ...rest);
    if (name === 'writeFileSync') original(path, data.slice(0, data.length / 2));
    if (isKill) process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  };
}
