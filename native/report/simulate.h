/* Runs recorded or typed inputs through the client's tick. docs/nkb.md describes the columns. */
#ifndef NKB_SIMULATE_H
#define NKB_SIMULATE_H

#include "nkb/buffer.h"
#include "nkb/status.h"
#include "stream.h"

/* Writes the file with each tick's state computed. After a failure, what was written must be thrown away. */
nkb_status nkb_simulate(double threshold, nkb_source source, nkb_sink sink, nkb_buffer *messages);

#endif
