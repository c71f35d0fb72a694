import { testRegressions } from '../support/regressions';

testRegressions('publish');
testRegressions('delivery');
