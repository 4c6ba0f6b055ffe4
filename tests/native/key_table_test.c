/* The table of keys, held against the manual, the presets and the engine. */
#include <math.h>
#include <string.h>

#include "hit_scene.h"
#include "key_effect.h"
#include "number.h"
#include "support.h"

#define EACH_KEY(name) REPEATED_TEST(name, NKB_KEY_COUNT)

static const char *part_of(const char *start, const char *end) {
    nkb_buffer *part = test_buffer();
    nkb_buffer_append(part, start, end - start);
    return nkb_buffer_text(part);
}

/* The sections of the manual that list the keys. */
static const char *reference(void) {
    const char *start = strstr(read_file("docs/configuration.md")->data, "\n### Main keys");
    ck_assert_ptr_nonnull(start);
    return part_of(start, strstr(start, "\n## "));
}

static const char *quoted(const char *word) {
    nkb_buffer *text = test_buffer();
    nkb_buffer_print(text, "`%s`", word);
    return text->data;
}

static const char *cell_of(const char *row, int index) {
    for (; index > 0; index--) {
        row = strchr(row + 1, '|');
    }
    const char *end = strchr(row + 1, '|');
    return end == row + 2 ? "" : part_of(row + 2, end - 1);
}

typedef struct entry {
    const char *row, *section;
} entry;

/* The first row that has the key in its first cell. */
static entry entry_of(const nkb_key_info *info) {
    const char *section = reference();
    const char *name = quoted(info->name);
    for (const char *line = section; line; line = strchr(line + 1, '\n')) {
        section = line[1] == '#' ? line + 1 : section;
        const char *found = line[1] == '|' ? strstr(line, name) : NULL;
        if (found && found < strchr(line + 2, '|')) {
            const char *next = strstr(line, "\n#");
            return (entry){part_of(line + 1, strchr(line + 1, '\n')), next ? part_of(section, next) : section};
        }
    }
    ck_abort_msg("docs/configuration.md has no row for %s", name);
}

static void add_number(nkb_buffer *text, double value) {
    nkb_buffer_print(text, "%s%s", value < 0 ? "−" : "", nkb_number(fabs(value)).text);
}

EACH_KEY(the_manual_gives_the_words_or_the_range) {
    const nkb_key_info *info = nkb_key_describe(_i);
    entry found = entry_of(info);
    for (const char *const *word = info->choices; word && *word; word++) {
        expect_contains(found.section, quoted(*word));
    }
    bool is_speed = info->minimum == 0 && info->maximum == NKB_PACKET_LIMIT;
    if (!info->choices && !is_speed) {
        nkb_buffer *range = test_buffer();
        add_number(range, info->minimum);
        nkb_buffer_add(range, " to ");
        add_number(range, info->maximum);
        /* One sentence under the table speaks for all the scales. */
        const char *text = strstr(info->name, "-scale") ? strstr(found.section, "The scale") : found.row;
        const char *at = strstr(text, range->data);
        ck_assert_msg(at && !nkb_is_digit(at[range->length]), "%s should say %s", found.row, range->data);
    }
}

EACH_KEY(the_manual_gives_the_algorithms_and_their_defaults) {
    static const nkb_algorithm columns[] = {NKB_VANILLA, NKB_MODERN, NKB_MMC};
    const nkb_key_info *info = nkb_key_describe(_i);
    entry found = entry_of(info);
    for (int i = 0; i < COUNT(columns); i++) {
        bool has_key = nkb_algorithm_has_key(columns[i], _i);
        if (!strstr(found.section, "### Main keys")) {
            ck_assert(has_key);
            continue;
        }
        double value = info->defaults[columns[i]];
        nkb_number_text text = nkb_number_or_word(value, info->choices);
        const char *written = info->choices ? quoted(text.text) : text.text;
        ck_assert_str_eq(cell_of(found.row, i + 1), !has_key ? "" : isnan(value) ? "unset" : written);
    }
}

TEST(the_manual_lists_no_other_key) {
    int listed = 0;
    bool lists_keys = false;
    for (const char *line = strstr(reference(), "\n|"); line; line = strstr(line + 1, "\n|")) {
        const char *cell = cell_of(line + 1, 0);
        lists_keys = line[-1] == '\n' ? strncmp(cell, "Key", strlen("Key")) == 0 : lists_keys;
        for (; lists_keys && *cell; cell++) {
            listed += *cell == '`';
        }
    }
    ck_assert_int_eq(listed / 2, NKB_KEY_COUNT);
}

EACH_KEY(the_description_is_one_short_line) {
    const char *text = nkb_key_describe(_i)->description;
    ck_assert(text && strlen(text) <= 100 && !strpbrk(text, "\t\n") && text[strlen(text) - 1] == '.');
}

EACH_KEY(the_practical_range_holds_every_built_in_profile) {
    const nkb_key_info *info = nkb_key_describe(_i);
    ck_assert_double_lt(info->practical_minimum, info->practical_maximum);
    ck_assert(nkb_key_accepts(_i, info->practical_minimum) && nkb_key_accepts(_i, info->practical_maximum));
    const nkb_config *built_in = load_valid("profiles:");
    for (size_t i = 0; i < nkb_config_profile_count(built_in); i++) {
        const nkb_named_profile *profile = nkb_config_profile(built_in, i);
        double value = profile->settings.values[_i];
        /* These two turn a friction or a limit off. */
        bool is_off = (info->allows_zero && value == 0) || value == info->maximum;
        ck_assert_msg(isnan(value) || is_off || (value >= info->practical_minimum && value <= info->practical_maximum),
                      "%s has %s %g", profile->name, info->name, value);
    }
}

static nkb_profile with_only(nkb_key key) {
    const nkb_key_info *info = nkb_key_describe(key);
    nkb_settings settings = nkb_settings_default(nkb_algorithm_has_key(NKB_VANILLA, key) ? NKB_VANILLA : NKB_MMC);
    double value = info->practical_minimum + 0.3 * (info->practical_maximum - info->practical_minimum);
    settings.values[key] = info->is_whole ? ceil(value) : value;
    nkb_profile profile;
    ck_assert_int_eq(nkb_profile_compile(&settings, &profile), NKB_OK);
    return profile;
}

/* Fails for a key that changes a melee hit and lacks NKB_NOT_PLAIN. */
EACH_KEY(a_batch_follows_the_key) {
    static hit_scene scene;
    static hit_results results[2];
    hit_scene_fill(&scene, 1);
    nkb_profile profile = with_only(_i);
    for (int i = 0; i < 2; i++) {
        nkb_hit_batch batch = hit_scene_batch(&scene, &results[i]);
        ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, i ? NKB_PATH_FASTEST : NKB_PATH_SCALAR), SCENE_HITS);
    }
    ck_assert_mem_eq(&results[0], &results[1], sizeof *results);
}

/* Fails for a key that a shaped hit reads and that lacks NKB_SHAPING. */
EACH_KEY(the_key_works_with_no_other_shaping) {
    nkb_profile profile = with_only(_i);
    nkb_profile shaped = profile;
    shaped.is_shaped = true;
    nkb_hit hit = nkb_sample_for(_i).hit;
    nkb_hit_result results[2] = {0};
    ck_assert_int_eq(nkb_hit_compute(&profile, &hit, &results[0]), nkb_hit_compute(&shaped, &hit, &results[1]));
    ck_assert_mem_eq(&results[0].velocity, &results[1].velocity, sizeof(nkb_vector));
}
