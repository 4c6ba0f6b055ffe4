// What a server can do. checks/survey.js finds that out without the plugin, and adds it to the server's `kind`.

/** A need is a key of the survey's `lacks`, the name in capitals of something in the game, or a list of needs. */
export function reasonToSkip(stage, needs = []) {
  const { lacks, names } = stage.server.kind;
  for (const need of [needs].flat()) {
    const isName = need === need.toUpperCase();
    if (!isName && !Object.hasOwn(lacks, need)) {
      throw new Error(`the survey has no trait called ${need}`);
    }
    const reason = isName ? !names.includes(need) && `this version of the game has no ${need}` : lacks[need];
    if (reason) {
      return reason;
    }
  }
  return undefined;
}

export const serverHas = (stage, needs) => reasonToSkip(stage, needs) === undefined;

/** Runs a check, or reports it as skipped if the server lacks what it needs. */
export async function ifServerHas(needs, { stage, report, name }, check) {
  const reason = reasonToSkip(stage, needs);
  if (reason) {
    report.skip(name, reason);
  } else {
    await check();
  }
}
