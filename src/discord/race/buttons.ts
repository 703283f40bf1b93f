import type { Words } from '../../words/index.ts';
import { type Button, button } from '../components.ts';

export const joinButton = (label: string, race: string): Button =>
  button(label, { type: 'join', race }, 'green');

export const racersButton = (words: Words, race: string): Button =>
  button(words.standings.buttons.standings, { type: 'racers', race });
