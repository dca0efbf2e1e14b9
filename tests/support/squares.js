export const SQUARES = Array.from({ length: 100 }, (_, at) => `${"ABCDEFGHIJ"[at % 10]}${Math.floor(at / 10) + 1}`);
/** The lengths of a fleet's ships, by how many there are. */
const LENGTHS = { 3: [4, 3, 2], 5: [5, 4, 3, 3, 2], 10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] };

/** The squares of a fleet as a save holds it. */
export function squaresOf(codes) {
  return codes.flatMap((code, ship) =>
    Array.from(
      { length: LENGTHS[codes.length][ship] },
      (_, step) => SQUARES[(code % 100) + step * (code < 100 ? 1 : 10)],
    ),
  );
}

export function waterOf(ships) {
  return SQUARES.filter((square) => !ships.includes(square));
}

/** A function that gives numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
