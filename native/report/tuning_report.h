/* What the plugin shows while an admin tunes in the game. */
#ifndef NKB_TUNING_REPORT_H
#define NKB_TUNING_REPORT_H

#include "nkb/config.h"
#include "nkb/vector.h"

/* A line for each main key that has a value, with tabs between: the key, its value, its meaning, and the values that
 * `set` takes for a large and a small step down, then a small and a large step up. A step that the key's range forbids
 * is empty. Then lines with no tab, which say what a normal and a sprint hit do. */
void nkb_report_editor(const nkb_named_profile *profile, nkb_buffer *out);

/* Four lines: the velocity's push and lift, then the slide and the height of a player who stands still and gets it. */
void nkb_report_push(nkb_vector velocity, nkb_buffer *out);

/* The words that an option of `hit` takes, one a line. Nothing for a number, a switch or an unknown option. */
void nkb_report_option_choices(const nkb_config *config, const char *option, nkb_buffer *out);

#endif
