export const options = {
  game: 'Which game',
  notAChoice: '`{option}` must be one of {values}.',
  notANumber: '`{option}` must be a whole number from {min, number} to {max, number}.',
  notAFlag: '`{option}` must be true or false.',
  notPicked: 'Pick `{option}` from the list that Discord offers.',
} as const;
