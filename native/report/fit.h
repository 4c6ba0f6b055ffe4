/* Works out a profile from a file of recorded hits. */
#ifndef NKB_REPORT_FIT_H
#define NKB_REPORT_FIT_H

#include "nkb/buffer.h"
#include "nkb/settings.h"
#include "nkb/status.h"
#include "stream.h"

/* On NKB_OK, `findings` has whole lines for the admin. Otherwise `messages` has whole lines that name the file. */
nkb_status nkb_fit(nkb_source source, nkb_settings *fitted, nkb_buffer *findings, nkb_buffer *messages);

#endif
