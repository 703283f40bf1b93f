import { expect, test, vi } from 'vitest';
import { button, menu, picture, row, text, textWithButton } from '../../src/discord/kit/components.ts';
import { sendable } from '../../src/discord/kit/sendable.ts';

const go = button('Go', 'go');

test('components with nothing in them are left out, and a button keeps its place without its text', () => {
  const components = [
    text('Hello'),
    text(''),
    text(' \n'),
    row(),
    menu('Pick', 'pick', []),
    textWithButton('', go),
  ];
  expect(sendable(components)).toEqual([text('Hello'), row(go)]);
});

test('what is too long is cut to Discord’s limits, between characters, with a warning', () => {
  const warning = vi.spyOn(process, 'emitWarning').mockReturnValue();
  const long = (length: number) => 'x'.repeat(length);
  const cut = (length: number) => `${long(length - 1)}…`;
  const options = (count: number, label: string) =>
    Array.from({ length: count }, (_, at) => ({ label, description: label, value: `${at}` }));
  expect(
    sendable([
      text(long(3996)),
      text('🃏🃏🃏'),
      picture('a.png', long(1025)),
      row(button(long(81), 'a')),
      menu(long(151), 'b', options(26, long(101))),
    ]),
  ).toEqual([
    text(long(3996)),
    text('🃏…'),
    picture('a.png', cut(1024)),
    row(button(cut(80), 'a')),
    menu(cut(150), 'b', options(25, cut(100))),
  ]);
  expect(warning).toHaveBeenCalledWith(
    expect.objectContaining({ message: expect.stringContaining('was cut to') as string }),
  );
});
