#include "nkb/write.h"

#include "number.h"
#include "yaml_edit.h"

static void write_line(nkb_buffer *yaml, int depth, const char *key, const char *value) {
    nkb_buffer_print(yaml, "%*s", 2 * depth, "");
    nkb_add_scalar(yaml, key);
    nkb_buffer_add(yaml, value ? ": " : ":");
    if (value) {
        nkb_add_scalar(yaml, value);
    }
    nkb_buffer_add(yaml, "\n");
}

void nkb_write_head(nkb_buffer *yaml, const char *default_profile) {
    if (default_profile) {
        write_line(yaml, 0, "default-profile", default_profile);
    }
    write_line(yaml, 0, "profiles", NULL);
}

void nkb_write_profile(nkb_buffer *yaml, const char *name, const char *description, const nkb_settings *settings,
                       const nkb_named_profile *base) {
    write_line(yaml, 1, name, NULL);
    write_line(yaml, 2, "description", description);
    write_line(yaml, 2, base ? "extends" : "algorithm", base ? base->name : nkb_algorithm_name(settings->algorithm));
    const nkb_settings inherited = base ? base->settings : nkb_settings_default(settings->algorithm);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        const nkb_key_info *info = nkb_key_describe(key);
        double value = settings->values[key];
        bool is_inherited = nkb_is_same_value(value, inherited.values[key]);
        if (nkb_algorithm_has_key(settings->algorithm, key) &&
            (!is_inherited || (!base && info->flags & NKB_IN_FORMULA))) {
            nkb_buffer_print(yaml, "    %s: %s\n", info->name, nkb_number_or_word(value, info->choices).text);
        }
    }
}

void nkb_write_arena(nkb_buffer *yaml, bool is_first, const char *name, const char *world, const char *profile) {
    if (is_first) {
        write_line(yaml, 0, "arenas", NULL);
    }
    write_line(yaml, 1, name, NULL);
    write_line(yaml, 2, "world", world);
    write_line(yaml, 2, "profile", profile);
}
