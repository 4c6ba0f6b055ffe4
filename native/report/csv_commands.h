/* The commands that read a CSV file. docs/nkb.md describes the columns. */
#ifndef NKB_CSV_COMMANDS_H
#define NKB_CSV_COMMANDS_H

#include "csv.h"
#include "nkb/buffer.h"
#include "nkb/profile.h"

/* Runs recorded hits through a profile, and writes the file with its results computed. After a failure, what was
 * written must be thrown away. */
nkb_status nkb_replay(const nkb_profile *profile, nkb_source source, nkb_sink sink, nkb_buffer *messages);

/* Compares with the file's results, and appends the verdict to `out`. NKB_INVALID also when a row differs. */
nkb_status nkb_replay_verify(const nkb_profile *profile, nkb_source source, nkb_buffer *out, nkb_buffer *messages);

/* Runs recorded or typed inputs through the client's tick, and writes the file with each tick's state computed. After a
 * failure, what was written must be thrown away. */
nkb_status nkb_simulate(double threshold, nkb_source source, nkb_sink sink, nkb_buffer *messages);

/* Works out a profile from recorded hits. On NKB_OK, `findings` has whole lines for the admin. Otherwise `messages` has
 * whole lines that name the file. */
nkb_status nkb_fit(nkb_source source, nkb_settings *fitted, nkb_buffer *findings, nkb_buffer *messages);

#endif
