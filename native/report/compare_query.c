#include "columns.h"
#include "comparison.h"
#include "drawn_arcs.h"
#include "json.h"
#include "number.h"
#include "scene_options.h"

const nkb_trial_hit nkb_trial_hits[NKB_TRIAL_HIT_COUNT] = {
    {"plain", "Plain hit", NKB_USUAL_DISTANCE, false, 1},
    {"sprint", "Sprint hit", NKB_USUAL_DISTANCE, true, 1},
    {"long_range", "Sprint hit from 4 blocks", 4, true, 1},
    {"combo", "Combo of 3 sprint hits", NKB_USUAL_DISTANCE, true, 3},
};

nkb_slide nkb_compared_slide(const nkb_comparison *comparison, size_t profile, size_t hit, const nkb_tracer *tracer) {
    const nkb_trial_hit *trial = &nkb_trial_hits[hit];
    nkb_hit first = nkb_hit_ahead(trial->distance, trial->sprint, 0);
    nkb_slide slide = {0};
    (void)nkb_slide_of_combo(&comparison->profiles[profile]->compiled, &first, trial->hits, &comparison->study.victim,
                             tracer, &slide);
    return slide;
}

static void add_json(const nkb_comparison *comparison, nkb_buffer *out) {
    nkb_json_begin_array(out, NULL);
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_json_begin_object(out, NULL);
        nkb_json_text(out, "profile", comparison->profiles[profile]->name);
        for (size_t hit = 0; hit < NKB_TRIAL_HIT_COUNT; hit++) {
            nkb_slide slide = nkb_compared_slide(comparison, profile, hit, NULL);
            nkb_json_begin_object(out, nkb_trial_hits[hit].key);
            nkb_json_number(out, "slide", slide.distance);
            nkb_json_number(out, "height", slide.height);
            nkb_json_number(out, "air_ticks", slide.air_ticks);
            nkb_json_end_object(out);
        }
        nkb_json_end_object(out);
    }
    nkb_json_end_array(out);
    nkb_buffer_add(out, "\n");
}

/* Chat has no even columns, so there each line names its profile. */
static void add_chat(const nkb_comparison *comparison, nkb_buffer *out) {
    for (size_t hit = 0; hit < NKB_TRIAL_HIT_COUNT; hit++) {
        nkb_buffer_print(out, "%s:\n", nkb_trial_hits[hit].title);
        for (size_t profile = 0; profile < comparison->count; profile++) {
            nkb_slide slide = nkb_compared_slide(comparison, profile, hit, NULL);
            nkb_buffer_print(out, "  %s: slide %s, height %s, %d ticks in the air\n",
                             comparison->profiles[profile]->name, nkb_fixed(slide.distance, 3).text,
                             nkb_fixed(slide.height, 3).text, slide.air_ticks);
        }
    }
}

static void add_table(const nkb_comparison *comparison, nkb_buffer *out) {
    static const char *const measures[] = {"slide (blocks)", "height (blocks)", "air time (ticks)"};
    nkb_buffer rows = {0};
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_buffer_print(&rows, "\t%s", comparison->profiles[profile]->name);
    }
    for (size_t hit = 0; hit < NKB_TRIAL_HIT_COUNT; hit++) {
        nkb_buffer_print(&rows, "\n%s", nkb_trial_hits[hit].title);
        for (size_t measure = 0; measure < 3; measure++) {
            nkb_buffer_print(&rows, "\n  %s", measures[measure]);
            for (size_t profile = 0; profile < comparison->count; profile++) {
                nkb_slide slide = nkb_compared_slide(comparison, profile, hit, NULL);
                const double values[] = {slide.distance, slide.height, slide.air_ticks};
                nkb_buffer_print(&rows, "\t%s", nkb_fixed(values[measure], measure < 2 ? 3 : 0).text);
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
        return NKB_WRONG_CALL;
    }
    for (size_t i = 0; i < comparison.count; i++) {
        comparison.profiles[i] = nkb_request_formula(request, request->operands[i]);
        if (!comparison.profiles[i]) {
            return NKB_BAD_INPUT;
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
    .fewest_operands = 1,
    .most_operands = NKB_MOST_COMPARED,
    .summary = "Set profiles side by side in blocks, for an idle victim.",
    .options = {{"html", "FILE", "also write a page with the arcs and the click curves", .is_shell_only = true},
                NKB_CONDITION_OPTIONS,
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = answer,
};
