import { testRegressions } from '../support/regressions';

testRegressions('api');
testRegressions('library');
