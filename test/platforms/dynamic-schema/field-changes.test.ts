import { Change } from '../../../src/model/objects/change';
import { fieldChanges } from '../../../src/platforms/dynamic-schema/field-changes';
import { openEstate } from '../../../src/platforms/open-estate';
import { changeAnalysis } from '../../../src/review/diff/change-findings';

function changeOf(was, is, name = 'acmeconfig') {
  const estateWith = (field) => {
    const spec = { resourceFields: field ? { f: field } : {} };
    const json = { apiVersion: 'management.cattle.io/v3', kind: 'DynamicSchema', metadata: { name }, spec };
    return openEstate([{ json, locate: () => ({}) }]);
  };
  return new Change(estateWith(was), estateWith(is));
}

const of = (type) => (rules?) => ({ type, ...rules });
const [text, int, list] = [of('string'), of('int'), of('array[string]')];
const warns = (change) => changeAnalysis(change).findings.some(({ check }) => check === 'schema-change-breaks-configs');

test.each([
  [text(), undefined, ['removed'], true],
  [undefined, text({ required: true }), ['added'], false],
  [undefined, list({ required: true }), ['added'], true],
  [text(), int(), ['retyped'], true],
  [list(), of('array[int]')(), ['retyped'], true],
  [text(), of('password')(), ['retyped'], false],
  [int(), of('float')(), ['retyped'], false],
  [int(), of('intOrString')(), ['retyped'], false],
  [of('intOrString')(), text(), ['retyped'], true],
  [text(), text({ options: ['a'] }), ['narrowed'], true],
  [text({ options: ['a', 'b'] }), text({ options: ['a', 'c'] }), ['narrowed', 'widened'], true],
  [text({ options: ['a', 'b'] }), text({ options: ['b', 'a'] }), [], false],
  [text({ options: ['a'] }), text(), ['widened'], false],
  [of('enum')({ options: ['a', 'b'] }), of('enum')({ options: ['a'] }), ['narrowed'], false],
  [int({ max: 8 }), int({ max: 4 }), ['narrowed'], true],
  [int({ max: 8 }), int({ max: 0 }), ['widened'], false],
  [int(), int({ min: -1 }), ['narrowed'], true],
  [text(), text({ max: 4 }), ['narrowed'], false],
  [text({ maxLength: 8 }), text({ maxLength: 4 }), ['narrowed'], true],
  [text({ validChars: 'a-z' }), text({ validChars: 'a-y' }), ['narrowed'], true],
  [text({ validChars: 'a-z' }), text({ validChars: 'a-z0-9' }), ['widened'], false],
  [text({ validChars: 'a-c' }), text({ validChars: 'cba' }), [], false],
  [text({ invalidChars: 'x' }), text({ invalidChars: 'x€' }), ['narrowed'], true],
  [list(), list({ required: true }), ['narrowed'], true],
  [text(), text({ required: true }), ['narrowed'], false],
  [text({ update: true }), text(), ['narrowed'], false],
  [text({ default: { stringValue: 'a' } }), text({ default: { stringValue: 'b' } }), ['re-defaulted'], false],
  [text(), text({ default: { stringValue: '', intValue: 0, stringSliceValue: null }, description: 'new' }), [], false],
])('from %j to %j is %j, and breaks configs: %s', (was, is, kinds, breaks) => {
  const change = changeOf(was, is);
  expect(fieldChanges(change).map(({ kind }) => kind)).toEqual(kinds);
  expect(warns(change)).toBe(breaks);
});

test('a schema that makes no CRD is listed, with no warning', () => {
  const change = changeOf(text(), undefined, 'acmecredentialconfig');
  expect([fieldChanges(change).length, warns(change)]).toEqual([1, false]);
});

test("a password's default is not printed", () => {
  const change = changeOf(of('password')(), of('password')({ default: { stringValue: 'secret' } }));
  expect(fieldChanges(change)).toMatchObject([{ text: "the field 'f' changes its default" }]);
});
