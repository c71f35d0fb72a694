import { runCli } from '../../src/cli/program';

/** Runs the CLI in this process, with `folder` as the working folder. */
export function cli(folder, ...args) {
  const [out, err] = [[], []] as string[][];
  const before = process.cwd();
  process.chdir(folder);
  try {
    const code = runCli(args, { out: (text) => out.push(text), err: (text) => err.push(text), hasColour: false });
    const stdout = out.join('\n');
    return { code, stdout, stderr: err.join('\n'), json: () => JSON.parse(stdout) };
  } finally {
    process.chdir(before);
  }
}
