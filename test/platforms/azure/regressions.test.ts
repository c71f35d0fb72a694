import { testRegressions } from '../../support/regressions';

testRegressions('azure');
testRegressions('aso');
