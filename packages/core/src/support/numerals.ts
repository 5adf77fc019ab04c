const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

/** In lower case. */
export function romanNumeral(number: number): string {
  const [sign, value] = ROMAN.find(([, worth]) => worth <= number) ?? [];
  return value ? sign + romanNumeral(number - value) : "";
}
