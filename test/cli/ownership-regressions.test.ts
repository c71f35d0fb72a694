import { testRegressions } from '../support/regressions';

testRegressions('ownership');
