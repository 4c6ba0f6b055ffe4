/* Runs recorded hits through a profile. docs/nkb.md describes the columns. */
#ifndef NKB_REPLAY_H
#define NKB_REPLAY_H

#include "nkb/buffer.h"
#include "nkb/profile.h"
#include "stream.h"

/* Writes the file with its results computed. After a failure, what was written must be thrown away. */
nkb_status nkb_replay(const nkb_profile *profile, nkb_source source, nkb_sink sink, nkb_buffer *messages);

/* Compares with the file's results, and appends the verdict to `out`. NKB_INVALID also when a row differs. */
nkb_status nkb_replay_verify(const nkb_profile *profile, nkb_source source, nkb_buffer *out, nkb_buffer *messages);

#endif
