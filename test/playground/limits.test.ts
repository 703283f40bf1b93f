import { expect, test } from 'vitest';
import { button, gallery, menu, row, scene, text, V2 } from './scene.ts';

const times = <T>(count: number, make: (id: string) => T) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const x = (length: number) => 'x'.repeat(length);
const v2 = (...components: object[]) => ({ flags: V2, components });
const inRow = (...components: object[]) => ({ components: [row(...components)] });
const file = (name: string, size = 1) => ({ name, data: Buffer.alloc(size) });

test.each<[string, number, (size: number) => object]>([
  ['characters of content', 2000, (n) => ({ content: x(n) })],
  [
    'characters over embeds',
    6000,
    (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] }),
  ],
  ['legacy rows', 5, (n) => ({ components: times(n, (id) => row(button(id))) })],
  ['buttons in a row', 5, (n) => inRow(...times(n, button))],
  ['components, nested ones included', 40, (n) => v2({ type: 17, components: times(n - 1, text) })],
  ['characters over text displays', 4000, (n) => v2(text(x(2000)), text(x(n - 2000)))],
  ['characters in a label', 80, (n) => inRow(button('a', { label: x(n) }))],
  ['characters in a custom id', 100, (n) => inRow(button(x(n)))],
  ['options', 25, (n) => inRow(menu('a', times(n, String)))],
  ['characters in a value', 100, (n) => inRow(menu('a', [x(n)]))],
  ['characters in a placeholder', 150, (n) => inRow(menu('a', ['a'], { placeholder: x(n) }))],
  ['characters of alt text', 1024, (n) => v2(gallery('a.png', x(n)))],
  ['pictures in a gallery', 10, (n) => v2({ type: 12, items: times(n, () => gallery('a.png').items[0]) })],
  ['characters in a nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
])('%s: %i and no more', async (_, limit, body) => {
  const { post } = await scene();
  await post(body(limit), [file('a.png')]);
  await expect(post(body(limit + 1), [file('a.png')])).rejects.toMatchObject({ status: 400, code: 50035 });
});

test.each<[string, object]>([
  ['empty message', { content: ' ' }],
  ['LEGACY_FIELDS', { ...v2(text('a')), content: 'a' }],
  ['LEGACY_FIELDS', { ...v2(text('a')), embeds: [{ title: 'a' }] }],
  ['UNION_TYPE_CHOICES', { components: [text('a')] }],
  ['UNION_TYPE_CHOICES', v2(button('a'))],
  ['LAYOUT_WIDTH', inRow(button('a'), menu('b', ['a']))],
  [
    'CUSTOM_ID_DUPLICATED',
    v2(row(button('a')), { type: 9, components: [text('a')], accessory: button('a') }),
  ],
  ['VALUE_DUPLICATED', inRow(menu('a', ['b', 'b']))],
  ['BAD_LENGTH', inRow(menu('a', []))],
  ['INVALID_EMOJI', inRow(button('a', { emoji: { name: '→' } }))],
  ['ALREADY_CONTAINS', inRow({ type: 8, custom_id: 'a', channel_types: [0, 0] })],
  ['another kind', inRow({ type: 8, custom_id: 'a', default_values: [{ id: '1', type: 'user' }] })],
  ['needs a label', inRow(button('a', { label: undefined }))],
  ['MUTUALLY_EXCLUSIVE', inRow(button('a', { style: 5, url: 'http://localhost/' }))],
  ['REFERENCED_ATTACHMENT_NOT_FOUND', v2(gallery('missing.png'))],
  ['PARSE_EXCLUSIVE', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
])('refused with %s: %j', async (reason, body) => {
  const { post } = await scene();
  await expect(post(body)).rejects.toThrow(reason);
});

test("errors have Discord's nested shape", async () => {
  const { post } = await scene();
  const label = { _errors: [{ code: 'BASE_TYPE_MAX_LENGTH' }] };
  await expect(post(inRow(button('a', { label: x(81) })))).rejects.toMatchObject({
    rawError: { code: 50035, errors: { components: { 0: { components: { 0: { label } } } } } },
  });
});

test('a file may have 10 MiB, and an odd name breaks its reference', async () => {
  const { post } = await scene();
  await post({}, [file('a.png', 10 * 2 ** 20)]);
  await expect(post({}, [file('a.png', 10 * 2 ** 20 + 1)])).rejects.toMatchObject({
    status: 413,
    code: 40005,
  });
  await expect(post(v2(gallery('a b.png')), [file('a b.png')])).rejects.toThrow('ATTACHMENT_NOT_FOUND');
});

test('an edit keeps only the listed files, piles up without a list, and cannot leave V2', async () => {
  const { discord, client, channel, post } = await scene();
  const message = await post({ content: 'legacy' }, [file('a.png')]);
  const edit = async (body: object, ...names: string[]) => {
    await client.rest.patch(`/channels/${channel.id}/messages/${message.id}`, {
      body,
      files: names.map((name) => file(name)),
    });
    return discord.latest(message)!.files.map(({ name }) => name);
  };
  expect(await edit({}, 'b.png')).toEqual(['a.png', 'b.png']);
  expect(await edit({ attachments: [{ id: message.files[0]!.id }, { id: 0 }] }, 'c.png')).toEqual([
    'a.png',
    'c.png',
  ]);
  await expect(edit({ attachments: [{ id: 7 }] })).rejects.toThrow('ATTACHMENT_NOT_FOUND');
  await expect(edit(v2(gallery('a.png')))).rejects.toThrow('LEGACY_FIELDS');
  await edit({ ...v2(gallery('a.png')), content: null });
  await expect(edit({ attachments: [] })).rejects.toThrow('REFERENCED_ATTACHMENT_NOT_FOUND');
  await expect(edit({ flags: 0, content: 'back', components: [] })).rejects.toThrow('CANNOT_REMOVE');
  expect(await edit({ ...v2(text('bare')), attachments: [] })).toEqual([]);
});
