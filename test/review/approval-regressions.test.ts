import { testRegressions } from '../support/regressions';

testRegressions('approval');
