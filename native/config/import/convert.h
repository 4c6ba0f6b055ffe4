/* Converts another tool's values to our keys. A value that is out of a key's range becomes the nearest valid one, with
 * a warning at `source`, which may be NULL for a default. */
#ifndef NKB_IMPORT_CONVERT_H
#define NKB_IMPORT_CONVERT_H

#include "nkb/profile.h"
#include "tree.h"

/* Where a plugin starts from: vanilla's melee on players, with a computed sine and no resistance, and all else left to
 * the server. */
nkb_settings nkb_plugin_settings(void);

void nkb_convert(nkb_settings *settings, nkb_key key, const source_node *source, double value);

/* Reads the number at `path` in the section. */
void nkb_convert_number(nkb_settings *settings, nkb_key key, source_node *section, const char *path, double fallback);

/* Another tool's name for one of our keys. A table of them ends in a NULL path. */
typedef struct source_key {
    const char *path;
    nkb_key key;
} source_key;

/* What the section leaves out keeps its value. */
void nkb_convert_numbers(nkb_settings *settings, source_node *section, const source_key *keys);

/* Both give our divisor. */
double nkb_friction_of_divisor(const source_node *source, double divisor);
double nkb_friction_of_multiplier(const source_node *source, double multiplier);

/* One divisor for all axes, which keeps its value when left out. */
void nkb_convert_divisor(nkb_settings *settings, source_node *node);

/* Sets one key if the two agree. */
void nkb_convert_friction(nkb_settings *settings, double horizontal, double vertical);

/* Rounds away the error that arithmetic leaves in the last digits of typed numbers. */
double nkb_trim_digits(double value);

#endif
