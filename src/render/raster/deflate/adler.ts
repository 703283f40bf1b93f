const MODULUS = 65_521;
/** Sixteen words' sums of sums still fit the 16 bits that each byte of a word gets. */
const BLOCK = 64;
const ALTERNATE_BYTES = 0x00ff00ff;

/** The checksum that ends a zlib stream. It adds up two bytes in each half of a number at once. */
export function adler32(data: Uint8Array): number {
  const words = new DataView(data.buffer, data.byteOffset, data.length);
  let sum = 1;
  let sums = 0;
  let at = 0;
  for (const last = data.length - BLOCK; at <= last;) {
    let even = 0;
    let odd = 0;
    let evens = 0;
    let odds = 0;
    for (const end = at + BLOCK; at < end; at += 8) {
      const first = words.getInt32(at, true);
      const second = words.getInt32(at + 4, true);
      even = (even + (first & ALTERNATE_BYTES)) | 0;
      odd = (odd + ((first >> 8) & ALTERNATE_BYTES)) | 0;
      evens = (evens + even) | 0;
      odds = (odds + odd) | 0;
      even = (even + (second & ALTERNATE_BYTES)) | 0;
      odd = (odd + ((second >> 8) & ALTERNATE_BYTES)) | 0;
      evens = (evens + even) | 0;
      odds = (odds + odd) | 0;
    }
    // A word's second, third and fourth bytes join the sum one, two and three steps late.
    const late = (odd & 0xffff) + 2 * (even >>> 16) + 3 * (odd >>> 16);
    const byWord = (evens & 0xffff) + (evens >>> 16) + (odds & 0xffff) + (odds >>> 16);
    sums = (sums + BLOCK * sum + 4 * byWord - late) % MODULUS;
    sum = (sum + (even & 0xffff) + (even >>> 16) + (odd & 0xffff) + (odd >>> 16)) % MODULUS;
  }
  for (; at < data.length; at++) {
    sum = (sum + (data[at] as number)) % MODULUS;
    sums = (sums + sum) % MODULUS;
  }
  return sums * 0x10000 + sum;
}
