/** Throws unless each subcommand that the program lists is the first word of a timed command. */
export function requireCases(program, subcommands, commands) {
  const timed = new Set(commands.map((command) => command.split(' ')[0]));
  const missing = subcommands.filter((name) => !timed.has(name));
  if (subcommands.length === 0 || missing.length > 0) {
    throw new Error(`${program} lists ${subcommands.length} subcommands. These have no case: ${missing.join(', ')}`);
  }
}
