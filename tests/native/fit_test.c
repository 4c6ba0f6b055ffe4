#include <math.h>
#include <stdio.h>
#include <string.h>

#include "fit.h"
#include "support.h"

typedef struct outcome {
    nkb_settings settings;
    const char *text; /* the findings, or the messages */
} outcome;

static outcome fit_of(const char *csv, nkb_status expected) {
    outcome found = {0};
    nkb_buffer *findings = test_buffer();
    nkb_buffer *messages = test_buffer();
    nkb_status status = nkb_fit(source_of(csv), &found.settings, findings, messages);
    found.text = nkb_buffer_text(status == NKB_OK ? findings : messages);
    ck_assert_msg(status == expected, "status %d: %s", status, found.text);
    return found;
}

static void expect_settings(const outcome *found, const nkb_settings *expected) {
    ck_assert_msg(found->settings.algorithm == expected->algorithm, "%s", found->text);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        double value = found->settings.values[key];
        EXPECT(value == expected->values[key] || (isnan(value) && isnan(expected->values[key])),
               "%s is %.17g, not %.17g\n%s", nkb_key_describe(key)->name, value, expected->values[key], found->text);
    }
}

static const struct {
    const char *path;
    nkb_algorithm algorithm;
} recordings[] = {
    {"tests/data/hits-1.8.csv", NKB_VANILLA},
    {"tests/data/hits-mmc.csv", NKB_MMC},
    {"tests/data/hits-1.21.csv", NKB_MODERN},
    {"tests/data/projectiles-1.8.csv", NKB_VANILLA},
};

TABLE_TEST(recordings_fit_back_to_the_defaults, recordings) {
    outcome found = fit_of(nkb_buffer_text(read_file(recordings[_i].path)), NKB_OK);
    nkb_settings expected = nkb_settings_default(recordings[_i].algorithm);
    expect_settings(&found, &expected);
    expect_contains(found.text, "100% are within one unit");
    ck_assert_msg(!strstr(found.text, "stray"), "%s", found.text);
}
