import { dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Position } from '../model/objects/manifest';

const OUR_CODE = dirname(__dirname) + sep;
/** A frame has brackets around its location only if it names a function. A path may hold brackets too. */
const NAMED_FRAME = /^\s*at .*? \((.+):(\d+):\d+\)$/;
const ANONYMOUS_FRAME = /^\s*at (?:async )?(.+):(\d+):\d+$/;
/** Enough to get from a construct, through a bundle, to the user's own line. */
const FRAMES = 10;

/** The place in the user's program that is running now. It is formatted only if a finding needs it. */
export class CallSite {
  /** For constructs that no line of the user's makes. A trace would keep the variables of all its frames alive. */
  static withoutTraces<T>(work: () => T): T {
    const wasTracing = CallSite.isTracing;
    CallSite.isTracing = false;
    try {
      return work();
    } finally {
      CallSite.isTracing = wasTracing;
    }
  }

  private static isTracing = true;
  private readonly trace: { stack?: string } = {};

  /** @param entry The outermost function of ours, whose frames need not be kept. */
  constructor(entry: object = CallSite) {
    if (!CallSite.isTracing) return;
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = FRAMES;
    Error.captureStackTrace(this.trace, entry as () => void);
    Error.stackTraceLimit = limit;
  }

  get position(): Position {
    // Called from Python or Go, the stack holds only the bridge.
    if (process.env.JSII_AGENT) return {};
    const frames = String(this.trace.stack)
      .split('\n')
      .flatMap((line) => {
        const [, location, number] = NAMED_FRAME.exec(line) ?? ANONYMOUS_FRAME.exec(line) ?? [];
        if (!location || location.startsWith('node:')) return [];
        const file = location.startsWith('file:') ? fileURLToPath(location) : location;
        return file.startsWith(OUR_CODE) ? [] : [{ file, line: Number(number) }];
      });
    const frame = frames.find(({ file }) => !file.includes(`${sep}node_modules${sep}`)) ?? frames.at(0);
    return frame ? { file: relative('', frame.file), line: frame.line } : {};
  }
}
