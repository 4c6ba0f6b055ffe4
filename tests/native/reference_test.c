/* Every row of reference-values.csv, found by its name. A name that nothing here computes fails. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "nkb/clicks.h"
#include "nkb/motion.h"
#include "number.h"
#include "support.h"

enum {
    ROWS = 138
};

static const char *name;

static bool has(const char *part) {
    return strstr(name, part) != NULL;
}

static double number_after(const char *part) {
    return has(part) ? (double)strtol(strstr(name, part) + strlen(part), NULL, 10) : 0;
}

static nkb_conditions conditions_named(void) {
    nkb_conditions conditions = nkb_conditions_default();
    conditions.slipperiness = has("slip_0.8") ? NKB_SLIME : conditions.slipperiness;
    conditions.slipperiness = has("_ice") ? NKB_ICE : conditions.slipperiness;
    conditions.slipperiness = has("blue_ice") ? NKB_BLUE_ICE : conditions.slipperiness;
    conditions.speed = (int)number_after("speed_");
    conditions.slowness = (int)number_after("slowness_");
    conditions.jump_boost = (int)number_after("boost_");
    conditions.threshold = has("0.003") ? NKB_THRESHOLD_1_9 : NKB_THRESHOLD_1_8;
    return conditions;
}

static double steady(void) {
    nkb_conditions conditions = conditions_named();
    nkb_controls controls = {.forward = 1,
                             .strafe = has("diagonal"),
                             .sprint = has("sprint"),
                             .sneak = has("sneak"),
                             .jump = has("jump") || has("_up"),
                             .flying = has("fly")};
    nkb_body body = nkb_body_at((nkb_vector){0, has("air") || has("fly") || has("terminal") ? 1e5 : 0, 0});
    const int cycle = 12;
    nkb_vector from = {0, 0, 0};
    for (int tick = 0; tick < 100 * cycle; tick++) {
        from = tick == 99 * cycle ? nkb_body_position(&body) : from;
        (void)nkb_body_step(&body, &controls, &conditions, 0);
    }
    nkb_vector to = nkb_body_position(&body);
    return (has("_up") || has("terminal") ? to.y - from.y : hypot(to.x - from.x, to.z - from.z)) / cycle;
}

static double resting_vy(void) {
    nkb_conditions conditions = nkb_conditions_default();
    nkb_body body = nkb_body_at((nkb_vector){0, 1, 0});
    for (int tick = 0; tick < 20; tick++) {
        (void)nkb_body_step(&body, &(nkb_controls){0}, &conditions, 0);
    }
    return body.velocity.y;
}

static nkb_packet packet(void) {
    nkb_profile profile = profile_from(has("mmc") ? "algorithm: mmc" : "");
    nkb_hit hit = nkb_hit_ahead(2, has("sprint"), 0);
    nkb_hit_result result;
    ck_assert_int_eq(nkb_hit_compute(&profile, &hit, &result), NKB_OK);
    return result.packet;
}

static double packet_axis(void) {
    return has("horizontal") ? packet().z : packet().y;
}

static double flight(void) {
    nkb_victim victim = {.conditions = conditions_named(), .jumps = has("jump")};
    nkb_slide slide;
    ck_assert_int_eq(nkb_slide_of(victim.jumps ? (nkb_packet){0} : packet(), &victim, NULL, &slide), NKB_OK);
    if (has("slide")) {
        return slide.distance;
    }
    return has("apex") ? slide.height : slide.air_ticks;
}

static double closed_form(void) {
    nkb_conditions conditions = nkb_conditions_default();
    nkb_recurrence air = nkb_recurrence_in(NKB_IN_AIR, &(nkb_controls){.forward = 1, .sprint = true}, &conditions);
    const nkb_arc jump = {0.42, 0.42, air.keeps, air};
    if (has("apex")) {
        return has("time") ? nkb_arc_apex_time(&jump) : nkb_arc_height(&jump, nkb_arc_apex_time(&jump));
    }
    if (has("y_at_tick")) {
        return nkb_arc_height(&jump, number_after("tick_"));
    }
    double time = nkb_arc_time_at(&jump, number_after("_y"), has("falling"));
    return has("time") ? time : nkb_arc_distance(&jump, time);
}

static double double_click(void) {
    const char *digits = name + strcspn(name, "0123456789");
    char *end = NULL;
    nkb_delay delay = {.shortest = (double)strtol(digits, &end, 10)};
    delay.longest = (double)strtol(end + 1, NULL, 10);
    return (has("separate") ? nkb_separate_tick_chance : nkb_adjacent_tick_chance)(delay);
}

static double clicking(void) {
    nkb_click_study study = {
        packet(), {.conditions = nkb_conditions_default()}, NKB_USUAL_DELAY, {.seed = 1, .trials = 16384}};
    ck_assert_int_eq(nkb_click_study_prepare(&study), NKB_OK);
    nkb_click_style style = NKB_DOUBLE_CLICKS;
    while (style > 0 && !has(nkb_click_style_name(style))) {
        style--;
    }
    if (has("cps_90pct")) {
        return nkb_rate_for_saving(&study, style, 0.9);
    }
    if (has("cps_")) {
        return nkb_rate_for_best(&study, style, has("95pct") ? 0.95 : 1);
    }
    if (has("cps")) {
        return nkb_slide_at_rate(&study, style, (double)strtol(strrchr(name, '_') + 1, NULL, 10)).mean;
    }
    if (has("ticks_that_matter")) {
        return study.ticks_that_matter;
    }
    return has("no_clicks") ? study.unclicked.distance : study.best_distance;
}

static const struct {
    const char *start;
    double (*compute)(void);
} families[] = {
    {"steady_", steady},        {"terminal_", steady},
    {"resting_vy", resting_vy}, {"jump_", flight},
    {"packet_", packet_axis},   {"slide_", flight},
    {"apex_", flight},          {"air_time_", flight},
    {"closed_", closed_form},   {"double_click_", double_click},
    {"pushback_", clicking},    {"cps_", clicking},
};

static char *cut_at(char **rest, char separator) {
    char *start = *rest;
    char *end = strchr(start, separator);
    ck_assert_ptr_nonnull(end);
    *end = '\0';
    *rest = end + 1;
    return start;
}

REPEATED_TEST(matches_the_reference_value, ROWS) {
    char *rest = read_file("tests/data/reference-values.csv")->data;
    char *row = cut_at(&rest, '\n');
    for (int line = 0; line <= _i; line++) {
        row = cut_at(&rest, '\n');
    }
    ck_assert_msg((_i == ROWS - 1) == (*rest == '\0'), "the file has another number of rows");
    double expected = 0;
    double tolerance = 0;
    name = cut_at(&row, ',');
    ck_assert(nkb_number_parse(cut_at(&row, ','), &expected));
    cut_at(&row, ',');
    ck_assert(nkb_number_parse(cut_at(&row, ','), &tolerance));
    double actual = NAN;
    for (int i = 0; i < COUNT(families); i++) {
        actual = strncmp(name, families[i].start, strlen(families[i].start)) == 0 ? families[i].compute() : actual;
    }
    ck_assert_msg(fabs(actual - expected) <= tolerance, "%s is %.10f, not %.10f", name, actual, expected);
}
