import type { Locator } from '@playwright/test';
import { expect } from './fixture';

/** Gives a move its terms, or a fighter their traits, as a designer would in the editor. */
export async function addTerms(owner: Locator, noun: 'term' | 'trait', terms: Record<string, string>) {
  const offers = owner.getByRole('group', { name: 'Terms to add' });
  for (const [term, value] of Object.entries(terms)) {
    const field = owner.getByRole('textbox', { name: term });
    if (!(await field.isVisible())) {
      if (!(await offers.isVisible())) await owner.getByRole('button', { name: `Add a ${noun}` }).click();
      await offers.getByRole('button', { name: new RegExp(`^${term} `) }).click();
      await expect(field).toBeFocused();
    }
    await field.fill(value);
  }
}

/** An amount with a plus before it is a heal, and none is an effect alone. */
export async function designMove(
  form: Locator,
  number: number,
  name: string,
  amount: string | null,
  terms: Record<string, string> = {},
) {
  const move = form.getByRole('group', { name: `Move ${number}` });
  const isHeal = amount?.startsWith('+');
  if (!(await move.isVisible())) await form.getByRole('button', { name: 'Add move' }).click();
  await move.getByLabel('Name', { exact: true }).fill(name);
  await move.getByRole('combobox').selectOption(isHeal ? 'Heal' : amount ? 'Blow' : 'Effect');
  if (amount) await move.getByLabel(isHeal ? 'Healing' : 'Damage').fill(amount.replace(/^\+/, ''));
  await addTerms(move, 'term', terms);
}
