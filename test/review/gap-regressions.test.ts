import { testRegressions } from '../support/regressions';

// These two need the real program, and run in the suite `kustomize`.
const BUILT = ['harmless-change-fails-gate', 'overlay-notes-bury-the-answer'];

testRegressions('gaps', ({ name }) => !BUILT.includes(name));
