#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "csv_commands.h"
#include "fit_fights.h"
#include "hit_columns.h"
#include "math/random.h"
#include "number.h"
#include "support.h"

#define HEADER                                                                                                         \
    "attacker_x,attacker_z,attacker_yaw,attacker_sprinting,knockback_level,victim_x,victim_z,victim_vx,victim_vy,"     \
    "victim_vz"

enum {
    HITS = 300,
    FRESH_HITS = 2000,
};

/* Trials of accuracy. The sanitizers make a fit three times slower, so there only the listed trials run. With the other
 * tests, they reach every line and branch of the fit that all the trials do. */
#ifdef NKB_SANITIZE
#define ACCURACY_TEST(name, trials, ...)                                                                               \
    static const int name##_chosen[] = {__VA_ARGS__};                                                                  \
    static void name##_trial(int _i);                                                                                  \
    TABLE_TEST(name, name##_chosen) {                                                                                  \
        name##_trial(name##_chosen[_i]);                                                                               \
    }                                                                                                                  \
    static void name##_trial(int _i)
#else
#define ACCURACY_TEST(name, trials, ...) REPEATED_TEST(name, trials)
#endif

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
    ck_assert_int_eq(found.text[strlen(found.text) - 1], '\n');
    return found;
}

static nkb_settings settings_from(const char *keys) {
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_print(yaml, "profiles: {p: {%s}}", keys);
    return profile_in(load_valid(nkb_buffer_text(yaml)), "p")->settings;
}

static void expect_settings(const outcome *found, const char *keys) {
    const nkb_settings expected = settings_from(keys);
    ck_assert_msg(found->settings.algorithm == expected.algorithm, "%s", found->text);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        double value = found->settings.values[key];
        EXPECT(value == expected.values[key] || (isnan(value) && isnan(expected.values[key])),
               "%s is %.17g, not %.17g\n%s", nkb_key_describe(key)->name, value, expected.values[key], found->text);
    }
}

static void expect_lacks(const char *text, const char *part) {
    ck_assert_msg(!strstr(text, part), "'%s' is in: %s", part, text);
}

typedef struct moment {
    size_t row;
    uint64_t random;
} moment;

/* A server whose hits are changed before its profile sees them, and whose velocities afterwards. */
typedef struct server {
    const char *keys;
    void (*before)(nkb_hit *hit, moment *now);
    void (*after)(const nkb_hit *hit, moment *now, nkb_vector *velocity);
    size_t hits; /* HITS if 0 */
} server;

static const char *recording_of(server recorded) {
    nkb_profile profile = profile_from(recorded.keys);
    nkb_buffer *csv = test_buffer();
    nkb_add_hit_header(csv);
    for (moment now = {.random = 1}; now.row < (recorded.hits ? recorded.hits : HITS); now.row++) {
        nkb_hit hit = draw_hit(&now.random, VARIED);
        if (recorded.before) {
            recorded.before(&hit, &now);
        }
        nkb_hit_result result;
        EXPECT(nkb_hit_compute(&profile, &hit, &result) == NKB_OK, "row %zu has no result", now.row);
        if (recorded.after) {
            recorded.after(&hit, &now, &result.velocity);
        }
        hit.seed = now.row; /* the server's own rolls are not recorded */
        nkb_add_hit_row(csv, "server", &hit, 64, result.velocity);
    }
    return nkb_buffer_text(csv);
}

static const struct {
    const char *path, *keys;
} recordings[] = {
    {"tests/data/hits-1.8.csv", "algorithm: vanilla"},
    {"tests/data/hits-mmc.csv", "algorithm: mmc"},
    {"tests/data/hits-1.21.csv", "algorithm: modern"},
    {"tests/data/projectiles-1.8.csv", "algorithm: vanilla"},
};

TABLE_TEST(recordings_fit_back_to_the_defaults, recordings) {
    outcome found = fit_of(nkb_buffer_text(read_file(recordings[_i].path)), NKB_OK);
    expect_settings(&found, recordings[_i].keys);
    expect_contains(found.text, "100% of them are within one unit. The worst is off by 0.");
    expect_lacks(found.text, "not fit");
}

ACCURACY_TEST(a_hidden_profile_gives_fresh_hits_their_packets, 36, 0, 4, 27) {
    uint64_t random = (uint64_t)_i;
    fight_style style = _i / NKB_SERVER % FIGHT_STYLE_COUNT;
    nkb_settings hidden = draw_settings(&random, _i % NKB_SERVER, _i / NKB_SERVER / FIGHT_STYLE_COUNT % 2);
    nkb_profile profile;
    ck_assert_int_eq(nkb_profile_compile(&hidden, &profile), NKB_OK);
    static nkb_observation hits[HITS];
    for (size_t row = 0; row < HITS; row++) {
        hits[row] = observe(&profile, draw_hit(&random, style));
    }
    nkb_fit_result result;
    ck_assert_int_eq(nkb_fit_solve(hits, HITS, &result), NKB_OK);
    ck_assert(result.fits);
    const size_t needed = FRESH_HITS * 99 / 100;
    if (count_agreements(&random, style, &hidden, &result.settings, FRESH_HITS) >= needed) {
        return;
    }
    /* Then the hits cannot have told the two apart, and the keys in doubt must be all that is wrong. */
    nkb_profile fitted;
    ck_assert_int_eq(nkb_profile_compile(&result.settings, &fitted), NKB_OK);
    for (size_t row = 0; row < HITS; row++) {
        nkb_pair error = nkb_fit_error(&fitted, &hits[row]);
        EXPECT(error.horizontal <= 1 && error.vertical <= 1, "row %zu does not fit", row);
    }
    for (size_t doubt = 0; doubt < result.doubt_count; doubt++) {
        nkb_key key = result.doubts[doubt].key;
        result.settings.values[key] = hidden.values[key];
    }
    ck_assert_uint_ge(count_agreements(&random, style, &hidden, &result.settings, FRESH_HITS), needed);
}

static void with_projectiles(nkb_hit *hit, moment *now) {
    if (now->row % 3 == 0) {
        hit->attack = NKB_ARROW + now->row / 3 % (NKB_ROD + 1 - NKB_ARROW);
        hit->level = hit->attack == NKB_ARROW ? (int32_t)(now->row % 2) : 0;
        hit->projectile_vx = draw_between(&now->random, -2, 2);
        hit->projectile_vz = draw_between(&now->random, -2, 2);
        hit->projectile_x = hit->victim_x + draw_between(&now->random, -1, 1);
        hit->projectile_z = hit->victim_z + draw_between(&now->random, -1, 1);
    }
}

static void with_armour(nkb_hit *hit, moment *now) {
    hit->resistance = now->row % 2 ? draw_between(&now->random, 0.1, 0.9) : 0;
}

static const server forks[] = {
    {"horizontal: 0.35, vertical: 0.35, horizontal-extra: 0.425, vertical-extra: 0.085"},
    {"friction: 0, vertical: 0.3614"},
    {"horizontal: 0.4001"},
    {"algorithm: mmc, total-horizontal: 0.95, idle-reduction: 0.55, start-range: 2.5, range-factor: 0.08, "
     "max-reduction: 0.3, friction: 4"},
    {"algorithm: modern, horizontal: 0.5, friction: 1.5"},
    {"friction-horizontal: 1.6"},
    {"friction: 3, friction-vertical: 1.25"},
    {"vertical-min: 0.25"},
    {"air-horizontal: 0.33, air-vertical: 0.24775"},
    {"sprint-horizontal: 0.42, sprint-vertical: 0"},
    {"enchantment-horizontal: 0.38, enchantment-vertical: 0.05"},
    {"height-limit: 0.5"},
    {"height-limit: 1, height-limit-vertical: -0.05, horizontal-max: 1.2"},
    {"rod-horizontal: 0.3, rod-vertical: 0.45, punch-horizontal: 0.5", with_projectiles},
    {"projectile-horizontal: 0.52, projectile-direction: flight", with_projectiles},
    {"algorithm: mmc, projectile-horizontal: 0.45", with_projectiles},
    {"horizontal: 0.45", with_armour},
    {"resistance: scale", with_armour},
    {"resistance: scale-all", with_armour},
    {"resistance: ignore", with_armour},
};

ACCURACY_TEST(a_fork_fits_back_to_what_was_typed, COUNT(forks), 0, 5, 11, 16, 19) {
    outcome found = fit_of(recording_of(forks[_i]), NKB_OK);
    expect_settings(&found, forks[_i].keys);
    expect_contains(found.text, "fits 300 of 300 hits");
}

static void by_last_digits(const nkb_hit *hit, moment *now, nkb_vector *velocity) {
    (void)hit;
    const double unit = 1.0 / NKB_PACKET_SCALE;
    velocity->x += draw_between(&now->random, -unit, unit);
    velocity->y += draw_between(&now->random, -unit, unit);
    velocity->z += draw_between(&now->random, -unit, unit);
}

TEST(last_digits_may_differ) {
    const char *keys = "horizontal: 0.38, vertical-extra: 0.085";
    outcome found = fit_of(recording_of((server){keys, .after = by_last_digits}), NKB_OK);
    expect_settings(&found, keys);
    expect_lacks(found.text, "not fit");
}

static void by_another_plugin(const nkb_hit *hit, moment *now, nkb_vector *velocity) {
    (void)hit;
    if (now->row % 25 == 0) {
        velocity->x += now->row % 2 ? 0 : draw_between(&now->random, 0.1, 2);
        velocity->y += draw_between(&now->random, 0.1, 1);
    }
}

static const char *const with_outliers[] = {"horizontal: 0.45, friction: 1.8", "algorithm: mmc, range-factor: 0.05",
                                            "algorithm: modern, horizontal-extra: 0.6", "air-horizontal: 0.3"};

ACCURACY_TEST(outliers_are_named_and_change_nothing, COUNT(with_outliers), 0) {
    outcome found = fit_of(recording_of((server){with_outliers[_i], .after = by_another_plugin}), NKB_OK);
    expect_settings(&found, with_outliers[_i]);
    expect_contains(found.text,
                    "12 hits do not fit, on lines 2, 27, 52, 77, 102, 127, 152, 177, 202, 227 and 2 more.\n");
}

static void never_sprinting(nkb_hit *hit, moment *now) {
    (void)now;
    hit->sprinting = false;
    hit->level = 0;
}

static void standing(nkb_hit *hit, moment *now) {
    (void)now;
    hit->victim_velocity = (nkb_vector){0, -0.0784000015258789, 0};
    hit->victim_airborne = false;
    hit->victim_height = 0;
}

static void within_reach(nkb_hit *hit, moment *now) {
    hit->victim_x = hit->attacker_x + draw_between(&now->random, 0.5, 2);
    hit->victim_z = hit->attacker_z + draw_between(&now->random, -2, 2);
}

static void dull(nkb_hit *hit, moment *now) {
    standing(hit, now);
    never_sprinting(hit, now);
    within_reach(hit, now);
}

static const struct {
    server recorded;
    const char *fitted, *finding, *determined;
} gaps[] = {
    {{"horizontal: 0.3, horizontal-extra: 0.7", never_sprinting},
     "horizontal: 0.3",
     "Not known from these hits: horizontal-extra, vertical-extra. Record sprint hits.\n",
     "friction"},
    {{"vertical: 0.35, vertical-limit: 0.45", standing},
     "vertical: 0.35",
     "friction. Record hits on a falling victim.\n",
     "horizontal"},
    {{"vertical-limit: 3.9"},
     NULL,
     "Not known from these hits: vertical-limit. Record hits on a victim who was thrown up.\n",
     "friction"},
    {{"algorithm: mmc, range-factor: 0.1", within_reach},
     "algorithm: mmc",
     "range-factor, max-reduction, start-range. Record normal hits at a distance of 4.\n",
     "friction"},
    {{"algorithm: mmc", dull},
     "algorithm: mmc",
     "Not known from these hits: total-horizontal, idle-reduction, vertical-extra. Record sprint hits.\n",
     "algorithm"},
    {{"algorithm: vanilla", dull},
     "algorithm: vanilla",
     "The algorithm is not certain, because modern fits too. Record sprint hits.\n",
     "mmc"},
};

TABLE_TEST(what_the_hits_leave_open_is_named, gaps) {
    outcome found = fit_of(recording_of(gaps[_i].recorded), NKB_OK);
    if (gaps[_i].fitted) {
        expect_settings(&found, gaps[_i].fitted);
    }
    expect_contains(found.text, gaps[_i].finding);
    expect_lacks(found.text, gaps[_i].determined);
}

TEST(varied_hits_leave_nothing_open) {
    expect_lacks(fit_of(recording_of((server){"horizontal: 0.3"}), NKB_OK).text, "Not known");
}

static void mostly_dull(nkb_hit *hit, moment *now) {
    if (now->row % 500 != 7) {
        dull(hit, now);
    }
}

TEST(the_rare_hits_of_a_long_recording_count) {
    const char *keys = "horizontal-extra: 0.44, vertical-extra: 0.08, friction: 2.5";
    outcome found = fit_of(recording_of((server){keys, mostly_dull, by_another_plugin, 10000}), NKB_OK);
    expect_settings(&found, keys);
    expect_contains(found.text, "fits 9600 of 10000 hits");
    expect_contains(found.text, "2000 hits were not used at first");
}

/* A rule that only the held-out rows show must count against the reported error. */
TEST(the_error_is_measured_before_the_held_out_rows_are_used) {
    nkb_profile profile = profile_from("horizontal-extra: 0.7");
    static nkb_observation hits[HITS];
    uint64_t random = 0;
    for (size_t row = 0; row < HITS; row++) {
        nkb_hit hit = draw_hit(&random, DUEL);
        hit.sprinting = false;
        hits[row] = observe(&profile, hit);
        hits[row].line = row;
    }
    static nkb_observation reordered[HITS];
    memcpy(reordered, hits, sizeof hits);
    nkb_fit_result result;
    ck_assert_int_eq(nkb_fit_solve(reordered, HITS, &result), NKB_OK);
    ck_assert(!result.was_refitted);

    nkb_observation *held_out = &hits[reordered[HITS - 1].line];
    held_out->hit.sprinting = true;
    *held_out = observe(&profile, held_out->hit);
    ck_assert_int_eq(nkb_fit_solve(hits, HITS, &result), NKB_OK);
    ck_assert_uint_eq(result.held_out.close, HITS / 5 - 1);
    ck_assert_int_gt(result.held_out.worst, 1000);
    ck_assert(result.was_refitted);
    EXPECT_BITS(result.settings.values[NKB_HORIZONTAL_EXTRA], 0.7);
}

static void by_a_sprint_rule(const nkb_hit *hit, moment *now, nkb_vector *velocity) {
    velocity->x *= hit->sprinting ? draw_between(&now->random, 1.1, 1.3) : 1;
}

static const struct {
    server recorded;
    const char *nearest, *cause;
} misfits[] = {
    {{"horizontal-spread: 0.1"}, "vanilla", "Only the horizontal push does not fit"},
    {{"algorithm: mmc, vertical-spread: 0.03"}, "mmc", "Only the lift does not fit"},
    {{"algorithm: modern", .after = by_a_sprint_rule}, "modern", "that do not fit are sprint hits"},
};

TABLE_TEST(no_fit_names_the_nearest_and_a_cause, misfits) {
    const char *text = fit_of(recording_of(misfits[_i].recorded), NKB_INVALID).text;
    expect_contains(text, "in.csv: No algorithm fits. The closest is ");
    expect_contains(text, misfits[_i].nearest);
    expect_contains(text, misfits[_i].cause);
}

static void with_unusable_rows(nkb_hit *hit, moment *now) {
    with_projectiles(hit, now);
    if (now->row == 1 || now->row == 2) {
        hit->attack = NKB_MOB_MELEE;
    } else if (now->row == 4) {
        hit->victim_x = hit->attacker_x;
        hit->victim_z = hit->attacker_z;
    } else if (now->row == 5) {
        hit->victim_velocity.x = 1e300;
    }
}

static void by_steering(const nkb_hit *hit, moment *now, nkb_vector *velocity) {
    velocity->x += hit->attack >= NKB_ARROW ? draw_between(&now->random, 0.01, 0.1) : 0;
}

TEST(skipped_rows_are_counted) {
    outcome found = fit_of(recording_of((server){"horizontal: 0.3", with_unusable_rows, by_steering}), NKB_OK);
    expect_settings(&found, "horizontal: 0.3");
    expect_contains(found.text, "Hits skipped: 2 by or on mobs, 1 with a random direction, 1 with impossible numbers, "
                                "100 by projectiles that fit no profile.\n");
}

static const struct {
    const char *path, *finding;
} saved_files[] = {
    {"tests/data/fit-dec3.csv",
     "The positions, yaws and velocities are rounded. So the hits that fit are off by 1.4 packet"},
    {"tests/data/fit-pos32.csv", "The positions are rounded. So the hits that fit are off by 13.1 packet"},
    {"tests/data/fit-yaw256.csv", "The yaws are rounded. So the hits that fit are off by 37.3 packet"},
};

TABLE_TEST(rounded_files_give_the_profile_and_its_error, saved_files) {
    outcome found = fit_of(nkb_buffer_text(read_file(saved_files[_i].path)), NKB_OK);
    expect_settings(&found, forks[0].keys);
    expect_contains(found.text, "vanilla fits 100 of 100 hits within the file's rounding.\n");
    expect_contains(found.text, saved_files[_i].finding);
}

/* The recording with every fraction cut to so many decimals. */
static const char *with_decimals(const char *csv, int decimals) {
    nkb_buffer *saved = test_buffer();
    for (size_t length = 0; *csv; csv += length + 1) {
        char cell[64] = "";
        length = strcspn(csv, ",\n");
        memcpy(cell, csv, length);
        double value = 0;
        bool is_fraction = strchr(cell, '.') && nkb_number_parse(cell, &value);
        nkb_buffer_print(saved, "%s%c", is_fraction ? nkb_fixed(value, decimals).text : cell, csv[length]);
    }
    return nkb_buffer_text(saved);
}

/* The recording with these columns filled with one text. */
static const char *with_columns(const char *csv, const char *first_name, size_t count, const char *text) {
    size_t first = 0;
    for (const char *at = strstr(csv, first_name); at > csv; at--) {
        first += at[-1] == ',';
    }
    nkb_buffer *saved = test_buffer();
    bool is_header = true;
    for (size_t column = 0; *csv; csv++) {
        bool is_dropped = !is_header && column >= first && column < first + count && *csv != ',' && *csv != '\n';
        nkb_buffer_append(saved, csv, !is_dropped);
        nkb_buffer_add(saved, is_dropped && csv[-1] == ',' ? text : "");
        column = *csv == '\n' ? 0 : column + (*csv == ',');
        is_header &= *csv != '\n';
    }
    return nkb_buffer_text(saved);
}

static const server rounded_servers[] = {
    {"horizontal: 0.3725, vertical: 0.361, horizontal-extra: 0.4633, vertical-extra: 0.077, friction: 1.87"},
    {"horizontal: 0.403, vertical-limit: 0.397"},
    {"friction: 2.206"},
    {"algorithm: modern, horizontal: 0.472, horizontal-extra: 0.55, friction: 1.5"},
    {"algorithm: mmc, total-horizontal: 0.912, total-vertical: 0.88, idle-reduction: 0.57"},
    {"air-horizontal: 0.33, air-vertical: 0.248"},
    {"rod-horizontal: 0.3, rod-vertical: 0.45", with_projectiles},
    {"horizontal: 0.45, friction: 1.8", .after = by_another_plugin},
};

ACCURACY_TEST(three_decimals_give_each_value_within_two_thousandths, COUNT(rounded_servers), 0) {
    outcome found = fit_of(with_decimals(recording_of(rounded_servers[_i]), 3), NKB_OK);
    const nkb_settings hidden = settings_from(rounded_servers[_i].keys);
    ck_assert_int_eq(found.settings.algorithm, hidden.algorithm);
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        double value = found.settings.values[key];
        EXPECT(nkb_is_same_value(value, hidden.values[key]) || fabs(value - hidden.values[key]) <= 0.002,
               "%s is %g\n%s", nkb_key_describe(key)->name, value, found.text);
    }
    expect_contains(found.text, rounded_servers[_i].after ? "fits 288 of 300 hits" : "fits 300 of 300 hits");
}

TEST(rounded_results_will_do) {
    const char *csv = with_columns(recording_of(forks[0]), "packet_x", 3, "");
    outcome found = fit_of(with_decimals(csv, 3), NKB_OK);
    expect_settings(&found, forks[0].keys);
    expect_contains(found.text, "velocities and results are rounded");
}

TEST(coarse_rounding_says_what_it_leaves_open) {
    outcome found = fit_of(with_decimals(recording_of(forks[0]), 1), NKB_OK);
    expect_contains(found.text, "Not known because the numbers are rounded: ");
    expect_contains(found.text, "horizontal (+/- 0.0");
}

TEST(rounding_does_not_excuse_random_knockback) {
    const char *csv = with_decimals(recording_of((server){"horizontal-spread: 0.02", .hits = 100}), 3);
    expect_contains(fit_of(csv, NKB_INVALID).text, "Only the horizontal push does not fit");
}

static const char *const unknown_values[] = {"", "0"};

TABLE_TEST(an_unknown_velocity_leaves_the_friction_open, unknown_values) {
    const char *csv = with_columns(recording_of((server){"horizontal: 0.33, horizontal-extra: 0.45"}), "victim_vx", 3,
                                   unknown_values[_i]);
    outcome found = fit_of(with_decimals(csv, 3), NKB_OK);
    expect_settings(&found, "horizontal: 0.33, horizontal-extra: 0.45");
    expect_contains(found.text, "Not known without the victim's velocity: vertical, vertical-limit, friction.");
    expect_contains(found.text, "The victim may have been moving in those hits.");
    expect_contains(found.text, "in the air with an unknown velocity");
}

static const char *repeated(const char *header, const char *row) {
    nkb_buffer *csv = test_buffer();
    nkb_buffer_add(csv, header);
    for (int count = 0; count < NKB_FEWEST_FIT_HITS; count++) {
        nkb_buffer_add(csv, row);
    }
    return nkb_buffer_text(csv);
}

TEST(packets_or_results_will_do) {
    outcome found =
        fit_of(repeated(HEADER ",packet_x,packet_y,packet_z\n", "0,0,0,0,0,0,2,0,0,0,0,3200,2400\n"), NKB_OK);
    expect_settings(&found, "horizontal: 0.3");
    expect_contains(found.text, "so few hits");
    found = fit_of(repeated(HEADER ",result_vx,result_vy,result_vz\n", "0,0,0,0,0,0,2,0,0,0,0,0.4,0.3\n"), NKB_OK);
    expect_settings(&found, "horizontal: 0.3");
    expect_contains(fit_of(repeated(HEADER "\n", "0,0,0,0,0,0,2,0,0,0\n"), NKB_INVALID).text,
                    "in.csv: Hits skipped: 20 without packet_x");
}

TEST(too_few_rows_and_bad_files_are_refused) {
    expect_contains(fit_of(recording_of((server){"", .hits = NKB_FEWEST_FIT_HITS - 1}), NKB_INVALID).text,
                    "in.csv: There are too few hits to fit. 19 can be used");
    expect_contains(fit_of(HEADER "\n0,0,0,0,0,0,two,0,0,0\n", NKB_INVALID).text, "in.csv:2: ");
    expect_contains(fit_of("", NKB_INVALID).text, "in.csv");
}

REPEATED_TEST(extreme_numbers_give_settings_that_compile, 4) {
    static const double extremes[] = {0, 5e-324, 1e-9, -0.011, 1, -3.9, 64, 1e5, -1e5};
    static const int16_t packets[] = {0, 1, -31200, 31200, INT16_MIN, INT16_MAX};
    uint64_t random = (uint64_t)_i;
    nkb_observation hits[2 * NKB_FEWEST_FIT_HITS];
    for (int row = 0; row < COUNT(hits);) {
        nkb_hit hit = {
            .attacker_yaw = row % 2 ? 3e38F : 90, .level = row % 3 ? 0 : INT32_MAX, .resistance = row % 4 / 3.0};
        double *const numbers[] = {&hit.victim_x,          &hit.victim_z,          &hit.victim_height,
                                   &hit.victim_velocity.x, &hit.victim_velocity.y, &hit.projectile_vx};
        for (int number = 0; number < COUNT(numbers); number++) {
            *numbers[number] = extremes[nkb_random_bits(&random) % COUNT(extremes)];
        }
        hit.attack = nkb_random_bits(&random) % NKB_ATTACK_COUNT;
        int16_t packet = packets[nkb_random_bits(&random) % (2 + _i)];
        hits[row] = (nkb_observation){hit, {packet, packets[_i + 2], packet}};
        row += nkb_fit_use_of(&hit) == NKB_FIT_USABLE;
    }
    nkb_fit_result result;
    nkb_profile profile;
    ck_assert_int_eq(nkb_fit_solve(hits, COUNT(hits), &result), NKB_OK);
    ck_assert_int_eq(nkb_profile_compile(&result.settings, &profile), NKB_OK);
    hits[0].hit.victim_x = NAN;
    ck_assert_int_eq(nkb_fit_solve(hits, COUNT(hits), &result), NKB_INVALID);
}
