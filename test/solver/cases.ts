// Games that the coach once got wrong.

/** Czarina 100001, following hints with eager autoplay left on, as stored presses. The last card sent home loses. */
export const EAGER_LOSS = `
  5f d d d w5 d d w5 d d d d w2 d d d d+wf,2f d d d d+wf 2f w4 w2 42 52+5f 5f w5 d w3 d d d d d+wf d d+wf
  d w4 d d d w1 d d d w3 d 24 d d d+wf,4f,4f d d+wf,5f 51+1f w5 d d d w1 d+wf,5f,5f,4f w4 34 35 31 51 w1
  23 25 21 w2 w1 35 w3+wf`;

/** Zerline with only moves home and builds from the waste, until the stock is gone. Hints win both, at length. */
export const BY_HABIT = {
  100005: `
  d w3 d w7 d w5 d d w1 w1 d d d d d w2 d d wf d d d d w8 d d w3 d w4 d w1 w1 d d d d w1 d w2 d d w2 d d d
  w6 w6 d w8 d d w2 w2 d w4 d d d d w1 d wf d d d d w6 d w4 d d w2 w2 d d w3 d wf d w2 d wf d d w2 d wf 2f
  d wf d wf d d wf 1f 2f w2 d d d d w4 d d`,
  100006: `
  d w5 d wf 3f d d d d d d w8 d d w4 d w5 d w1 d wf d w7 d w4 d w6 w6 d w5 d w4 d d d wf d d d w2 d d w4 d
  d w6 d d w5 d d w5 d w7 d d d d d w1 d w6 d wf d w2 d w4 d d d d d w3 d d d d d d d wf 7f d w2 d d wf d
  w4 d w5 d wf d d w6 d d`,
};

/** The hints that follow in 100005, to a point from which a few more win. */
export const NEARLY_WON = `
  wf 2f 2f 2f 3r w3 w2 71 7f 7f w7 2f 2f 3f 3f 3f 6r 6f 2r 25 r5 2r 26 r6 27 28 w2 w3 3r wf 37 67 r6 3r 3f
  3f 1f 3f 8f 23 2f 25 27 47 46 f4S5 8r 85 r5 8f 87 8f 4r 48 r8 68 6r 64 r4 6r w6 wf w3 r3 4r 43 r3 f4S7
  w7 wf wf wf w6 wf w2 7r 7f w7 w2 42 4f 42 48 4f 5f 5f 7f 7f r5 wf 7f 8f 7f w4 w8 fJC4 r4 r2 rf 4r 4f 4r
  w4 wf 1f 1f w4 wf 1f 1f 1f 12 1r 16 18`;
