/* Writes a new knockback.yml, for example from the result of tune.h or fit.h. To change a file, use edit.h. Write
 * the head once, then each profile, then each arena.
 *
 *     nkb_settings settings = nkb_settings_default(NKB_VANILLA);
 *     settings.values[NKB_HORIZONTAL] = 0.35;
 *     nkb_buffer yaml = {0};
 *     nkb_write_head(&yaml, "soft");
 *     nkb_write_profile(&yaml, "soft", "A shorter push", &settings, NULL);
 *     fputs(nkb_buffer_text(&yaml), stdout);
 *     nkb_buffer_free(&yaml);
 *
 * Each text must be one line of UTF-8, and is quoted as YAML needs. Nothing else is checked: load the result with
 * config.h to be sure of it. Each call appends to `yaml`, and sets its `failed` when out of memory. */
#ifndef NKB_WRITE_H
#define NKB_WRITE_H

#include "nkb/config.h"

/* Writes `default-profile`, unless that is NULL, and opens `profiles`. */
void nkb_write_head(nkb_buffer *yaml, const char *default_profile);

/* Writes one profile. With a `base`, which must have the same algorithm, the profile extends it and has only the
 * keys that differ. If `base` is NULL, it has the algorithm's main keys, and the others that differ from their
 * defaults. */
void nkb_write_profile(nkb_buffer *yaml, const char *name, const char *description, const nkb_settings *settings,
                       const nkb_named_profile *base);

/* Writes an arena for a whole world. Set `is_first` for the first one, which opens `arenas`. */
void nkb_write_arena(nkb_buffer *yaml, bool is_first, const char *name, const char *world, const char *profile);

#endif
