/** Deflate's limit. */
const LONGEST_CODE = 15;

/** Each symbol's code and how many bits it has. A code's first bit is its lowest. */
export interface Codes {
  readonly bits: Uint16Array;
  readonly lengths: Uint8Array;
}

/** The depth of each leaf in a Huffman tree, for weights in rising order. */
function depthsOf(leaves: readonly number[]): number[] {
  const weights = [...leaves];
  const parents = new Int32Array(2 * leaves.length - 1);
  let [leaf, branch] = [0, leaves.length];
  // Branches are made in rising order too, so the lightest node heads one of the two queues.
  const takeLightest = (): number => {
    const isLeaf = leaf < leaves.length && (weights[leaf] as number) <= (weights[branch] ?? Infinity);
    const node = isLeaf ? leaf++ : branch++;
    parents[node] = weights.length;
    return weights[node] as number;
  };
  while (weights.length < parents.length) weights.push(takeLightest() + takeLightest());
  const depths = weights.fill(0);
  for (let node = parents.length - 2; node >= 0; node--)
    depths[node] = (depths[parents[node] as number] as number) + 1;
  return depths.slice(0, leaves.length);
}

function lengthsFor(counts: Int32Array): Uint8Array {
  // A tree needs two leaves, so the first two symbols are always in it.
  const symbols = [...counts.keys()].filter((symbol) => symbol < 2 || counts[symbol] !== 0);
  symbols.sort((a, b) => (counts[a] as number) - (counts[b] as number));
  // Counting the rarest symbols as more common flattens a tree that is too deep.
  for (let least = 4; ; least *= 4) {
    const depths = depthsOf(symbols.map((symbol) => Math.max(least, counts[symbol] as number)));
    if (Math.max(...depths) > LONGEST_CODE) continue;
    const lengths = new Uint8Array(counts.length);
    symbols.forEach((symbol, at) => (lengths[symbol] = depths[at] as number));
    return lengths;
  }
}

export function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** The canonical codes for symbols that occur so many times. */
export function codesFor(counts: Int32Array): Codes {
  const lengths = lengthsFor(counts);
  const bits = new Uint16Array(counts.length);
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code <<= 1) {
    for (let symbol = 0; symbol < lengths.length; symbol++)
      if (lengths[symbol] === length) bits[symbol] = reversed(code++, length);
  }
  return { bits, lengths };
}
