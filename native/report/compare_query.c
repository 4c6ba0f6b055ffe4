#include <math.h>
#include <string.h>

#include "columns.h"
#include "comparison.h"
#include "drawn_arcs.h"
#include "json.h"
#include "number.h"
#include "scene_options.h"

#define MELEE NKB_PLAYER_MELEE, NKB_USUAL_DISTANCE

const nkb_compared_hit nkb_compared_hits[NKB_COMPARED_HIT_COUNT] = {
    {"plain", "Plain hit", MELEE},
    {"sprint", "Sprint hit", MELEE, .sprint = true},
    {"long_range", "Sprint hit from 4 blocks", NKB_PLAYER_MELEE, 4, .sprint = true},
    {"combo", "Combo of 3 sprint hits", MELEE, .sprint = true, .more_hits = 2},
    {"victim_toward", "Sprint hit, victim sprints toward", MELEE, .sprint = true, .victim_sprint = 1,
     .same_as = "sprint"},
    {"victim_away", "Sprint hit, victim sprints away", MELEE, .sprint = true, .victim_sprint = -1, .same_as = "sprint"},
    {"arrow", "Arrow", NKB_ARROW, 10},
    {"punch", "Punch I arrow", NKB_ARROW, 10, .level = 1},
    {"own_arrow", "Own arrow", NKB_ARROW, 10, .is_self = true, .same_as = "arrow"},
    {"snowball", "Snowball", NKB_SNOWBALL, 10, .same_as = "arrow"},
    {"egg", "Egg", NKB_EGG, 10, .same_as = "snowball"},
    {"pearl", "Pearl", NKB_PEARL, 10, .same_as = "snowball"},
    {"rod", "Rod", NKB_ROD, 10, .same_as = "snowball"},
    {"fireball", "Fireball from 2.5 blocks", NKB_FIREBALL, NKB_USUAL_DISTANCE},
    {"own_fireball", "Own fireball from 2.5 blocks", NKB_FIREBALL, NKB_USUAL_DISTANCE, .is_self = true,
     .same_as = "fireball"},
    {"tnt", "TNT from 2.5 blocks", NKB_TNT, NKB_USUAL_DISTANCE},
    {"crystal", "End crystal from 2.5 blocks", NKB_CRYSTAL, NKB_USUAL_DISTANCE},
    {"wind_charge", "Wind charge from 1 block", NKB_WIND_CHARGE, 1},
    {"other_explosion", "Other explosion from 2.5 blocks", NKB_OTHER_EXPLOSION, NKB_USUAL_DISTANCE},
    {"sweep", "Sweep", NKB_SWEEP, NKB_USUAL_DISTANCE},
    {"mace_wave", "Mace wave from 2.5 blocks", NKB_MACE_WAVE, NKB_USUAL_DISTANCE},
};

bool nkb_compared_slide(const nkb_comparison *comparison, size_t profile, size_t hit, const nkb_tracer *tracer,
                        nkb_slide *slide) {
    const nkb_compared_hit *compared = &nkb_compared_hits[hit];
    nkb_hit first = nkb_push_ahead(compared->attack, compared->distance, compared->is_self);
    first.sprinting = compared->sprint;
    first.level = compared->level;
    first.victim_sprinting = compared->victim_sprint != 0;
    first.victim_yaw = compared->victim_sprint < 0 ? 0 : first.victim_yaw;
    *slide = (nkb_slide){0};
    return nkb_slide_of_combo(&comparison->profiles[profile]->compiled, &first, 1 + compared->more_hits,
                              &comparison->study.victim, tracer, slide) == NKB_OK;
}

static size_t compared_hit_named(const char *key) {
    size_t hit = 0;
    while (strcmp(nkb_compared_hits[hit].key, key) != 0) {
        hit++;
    }
    return hit;
}

/* Some profile covers it, and it does not only repeat another hit. A random direction moves a slide a little. */
static bool is_worth_showing(const nkb_comparison *comparison, size_t hit) {
    const char *same_as = nkb_compared_hits[hit].same_as;
    bool is_covered = false;
    bool differs = !same_as;
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_slide slide;
        nkb_slide other;
        is_covered |= nkb_compared_slide(comparison, profile, hit, NULL, &slide);
        if (same_as) {
            (void)nkb_compared_slide(comparison, profile, compared_hit_named(same_as), NULL, &other);
            differs |= fabs(slide.distance - other.distance) + fabs(slide.height - other.height) > 0.005;
        }
    }
    return is_covered && differs;
}

static void add_json(const nkb_comparison *comparison, nkb_buffer *out) {
    nkb_json_begin_array(out, NULL);
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_json_begin_object(out, NULL);
        nkb_json_text(out, "profile", comparison->profiles[profile]->name);
        for (size_t hit = 0; hit < NKB_COMPARED_HIT_COUNT; hit++) {
            nkb_slide slide;
            if (nkb_compared_slide(comparison, profile, hit, NULL, &slide)) {
                nkb_json_begin_object(out, nkb_compared_hits[hit].key);
                nkb_json_number(out, "slide", slide.distance);
                nkb_json_number(out, "height", slide.height);
                nkb_json_number(out, "air_ticks", slide.air_ticks);
                nkb_json_end_object(out);
            }
        }
        nkb_json_end_object(out);
    }
    nkb_json_end_array(out);
    nkb_buffer_add(out, "\n");
}

/* Chat has no even columns, so there each line names its profile. */
static void add_chat(const nkb_comparison *comparison, nkb_buffer *out) {
    for (size_t i = 0; i < comparison->shown_count; i++) {
        nkb_buffer_print(out, "%s:\n", nkb_compared_hits[comparison->shown[i]].title);
        for (size_t profile = 0; profile < comparison->count; profile++) {
            nkb_slide slide;
            nkb_buffer_print(out, "  %s: ", comparison->profiles[profile]->name);
            if (nkb_compared_slide(comparison, profile, comparison->shown[i], NULL, &slide)) {
                nkb_buffer_print(out, "slide %s, height %s, %d ticks in the air\n", nkb_fixed(slide.distance, 3).text,
                                 nkb_fixed(slide.height, 3).text, slide.air_ticks);
            } else {
                nkb_buffer_add(out, "the server's own knockback\n");
            }
        }
    }
}

static void add_table(const nkb_comparison *comparison, nkb_buffer *out) {
    static const char *const measures[] = {"slide (blocks)", "height (blocks)", "air time (ticks)"};
    nkb_buffer rows = {0};
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_buffer_print(&rows, "\t%s", comparison->profiles[profile]->name);
    }
    for (size_t i = 0; i < comparison->shown_count; i++) {
        nkb_buffer_print(&rows, "\n%s", nkb_compared_hits[comparison->shown[i]].title);
        for (size_t measure = 0; measure < 3; measure++) {
            nkb_buffer_print(&rows, "\n  %s", measures[measure]);
            for (size_t profile = 0; profile < comparison->count; profile++) {
                nkb_slide slide;
                bool is_covered = nkb_compared_slide(comparison, profile, comparison->shown[i], NULL, &slide);
                const double values[] = {slide.distance, slide.height, slide.air_ticks};
                nkb_number_text figure = nkb_fixed(values[measure], measure < 2 ? 3 : 0);
                nkb_buffer_print(&rows, "\t%s", is_covered ? figure.text : "server");
            }
        }
    }
    nkb_buffer_add(&rows, "\n");
    nkb_add_columns(out, &rows);
}

static nkb_outcome answer(nkb_request *request) {
    nkb_comparison comparison = {.count = request->operand_count};
    if (!nkb_read_condition_options(request, &comparison.study.victim.conditions) ||
        !nkb_read_sampling_options(request, &comparison.study)) {
        return NKB_USAGE_ERROR;
    }
    for (size_t i = 0; i < comparison.count; i++) {
        comparison.profiles[i] = nkb_request_computed_profile(request, request->operands[i]);
        if (!comparison.profiles[i]) {
            return NKB_BAD_INPUT;
        }
    }
    for (size_t hit = 0; hit < NKB_COMPARED_HIT_COUNT; hit++) {
        if (is_worth_showing(&comparison, hit)) {
            comparison.shown[comparison.shown_count++] = hit;
        }
    }
    if (nkb_value(request, "json")) {
        add_json(&comparison, &request->out);
    } else {
        (request->is_from_chat ? add_chat : add_table)(&comparison, &request->out);
    }
    for (size_t i = 0; i < comparison.count; i++) {
        nkb_add_usual_arcs(request, comparison.profiles[i], &comparison.study.victim);
    }
    if (nkb_value(request, "html")) {
        nkb_write_comparison_page(&comparison, request);
    }
    return NKB_DONE;
}

const nkb_query nkb_compare_query = {
    .name = "compare",
    .operands = "PROFILE...",
    .min_operands = 1,
    .max_operands = NKB_MAX_COMPARED,
    .summary = "Compare how far profiles push a player who stands still.",
    .options = {{"html", "FILE", "also write a web page with charts", .is_shell_only = true},
                NKB_CONDITION_OPTIONS,
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = answer,
};
