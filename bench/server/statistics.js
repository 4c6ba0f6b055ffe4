const sorted = (values) => [...values].sort((a, b) => a - b);

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values) {
  const inOrder = sorted(values);
  return mean([inOrder[(values.length - 1) >> 1], inOrder[values.length >> 1]]);
}

/** The median, and the values between which the true one lies 19 times in 20, whatever the distribution. */
export function estimate(values) {
  const inOrder = sorted(values);
  const outside = Math.max(0, Math.round(values.length / 2 - 0.98 * Math.sqrt(values.length)) - 1);
  return { value: median(values), low: inOrder[outside], high: inOrder.at(-1 - outside) };
}
