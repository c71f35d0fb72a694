import type { Address, Field, Form } from '../src/report/page/view';
import { hrefOf, html } from './dom';

/** The form of a view. Sending it changes the address, and nothing else. */
export function formNode(address: Address, formFor: (address: Address) => Form): HTMLFormElement {
  const form = html('form');
  let values = address;
  const everShown = new Set<string>();

  const read = (): Address => {
    const typed = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    return { ...values, ...Object.fromEntries(typed) };
  };
  const submit = html('button', { type: 'submit' }, [formFor(values).button]);
  /** A list that leaves the page forgets the letters that were typed in it, so the one in use stays where it is. */
  const draw = (inUse?: HTMLElement): void => {
    const { fields } = formFor(values);
    for (const { name } of fields) everShown.add(name);
    const nodesOf = (some: readonly Field[]): HTMLElement[] =>
      some.map((field) => fieldNode(field, values[field.name] ?? ''));
    const kept = inUse?.closest('.field');
    if (!kept) return form.replaceChildren(...nodesOf(fields), submit);
    for (const node of [...form.children]) if (node !== kept && node !== submit) node.remove();
    const index = fields.findIndex(({ name }) => name === inUse?.getAttribute('name'));
    kept.before(...nodesOf(fields.slice(0, index)));
    kept.after(...nodesOf(fields.slice(index + 1)));
  };

  form.addEventListener('change', ({ target }) => {
    const { name } = target as HTMLInputElement;
    const before = formFor(values).fields;
    const resets = before.find((field) => field.name === name)?.resets;
    if (!resets) return;
    values = { ...read(), ...Object.fromEntries(resets.map((each) => [each, undefined])) };
    draw(target as HTMLElement);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    // What was typed in a field that has gone is kept until now, as typing in a list passes through other entries.
    const all = read();
    const shown = new Set(formFor(all).fields.map(({ name }) => name));
    const gone = [...everShown].filter((name) => !shown.has(name));
    location.hash = hrefOf({ ...all, ...Object.fromEntries(gone.map((name) => [name, undefined])) });
  });
  draw();
  return form;
}

function fieldNode({ name, label, choices, suggestions = [], placeholder = '' }: Field, value: string): HTMLElement {
  const id = `field-${name}`;
  const field = html('div', { class: 'field' }, [html('label', { for: id }, [label])]);
  if (choices) {
    // An address can name a value that the list lacks. The form must still show what was asked.
    const all = choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }];
    const options = all.map((choice) => html('option', { value: choice.value }, [choice.label]));
    const select = html('select', { id, name }, options);
    select.value = value;
    field.append(select);
    return field;
  }
  const list = `${id}-suggestions`;
  const options = suggestions.map((each) => html('option', { value: each }));
  const asTyped = { autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false' };
  field.append(
    html('input', { id, name, value, placeholder, list, ...asTyped }),
    html('datalist', { id: list }, options),
  );
  return field;
}
