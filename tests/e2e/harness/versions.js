/** Compares versions of the game, such as "1.8" and "26.1.2". */
export function isAtLeast(version, other) {
  return version.localeCompare(other, 'en', { numeric: true }) >= 0;
}
