import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';

export const HOST = '127.0.0.1';

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as any).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export const asFlags = (flags) => Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);

/** Programs that run until they are stopped. */
export class Processes {
  private readonly children = [];
  private failure;

  /** With `env`, the program gets no other variable than PATH, so that it finds no cluster or proxy of the user's. */
  run(program, args, env?) {
    const assets = /^(etcd|kube-apiserver)$/.test(program) && process.env.KUBEBUILDER_ASSETS;
    const child = spawn(assets ? join(assets, program) : program, args, {
      env: env && { PATH: process.env.PATH, ...env },
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log = (log + chunk).slice(-2000)));
    child.on('error', () => (this.failure = `${program} is not on PATH; see docs/development.md`));
    child.on('exit', () => (this.failure ??= `${program} stopped:\n${log}`));
    this.children.push(child);
  }

  expectRunning() {
    if (this.failure) throw new Error(this.failure);
  }

  async stop() {
    const running = this.children.filter((child) => child.pid && child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  }
}
