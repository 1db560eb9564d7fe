/** The text in the field, or the choice in the list, that an event came from. */
export const valueIn = ({ target }: Event): string =>
  target && 'value' in target && typeof target.value === 'string' ? target.value : '';
