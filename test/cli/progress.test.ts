import { ProgressLine } from '../../src/cli/progress-line';
import { PROGRESS } from '../../src/model/support/progress';
import { cli } from '../support/cli';
import { folderWith, toYaml } from '../support/files';
import { template } from '../support/manifests';

afterEach(() => void jest.useRealTimers());

test('the line appears after a second, fits the terminal and is erased', () => {
  jest.useFakeTimers();
  const written = [];
  const line = new ProgressLine({ write: (text) => written.push(text), columns: 12 });
  line.show('Reading a');
  line.clear();
  jest.advanceTimersByTime(1_000);
  line.show('Reading a long name');
  line.show('Reading b');
  line.clear();
  expect(written).toEqual(['\r\u001b[KReading a …', '\r\u001b[K']);
});

test('a command tells each of its steps', () => {
  const steps = [];
  const listener = (step) => steps.push(step);
  PROGRESS.subscribe(listener);
  cli(folderWith({ 'a.yaml': toYaml([template('t')]) }), 'diff', 'a.yaml', 'a.yaml');
  PROGRESS.unsubscribe(listener);
  expect(steps).toEqual(expect.arrayContaining(['Reading a.yaml', 'Checking rule-invalid', 'Comparing access']));
});
