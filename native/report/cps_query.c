#include <math.h>
#include <string.h>

#include "columns.h"
#include "json.h"
#include "number.h"
#include "scene_options.h"

enum {
    MAX_RATES = 200,
    STYLES = NKB_CLICK_STYLE_COUNT
};

enum {
    ALWAYS_BEST,
    MOSTLY_BEST,
    SHARE_SAVED,
    GOAL_COUNT
};

typedef struct sweep {
    const nkb_named_profile *profile;
    nkb_click_study study;
    double share, share_of_hits;
    double rates[MAX_RATES];
    size_t rate_count;
    nkb_estimate slides[STYLES][MAX_RATES];
    double lowest[STYLES][GOAL_COUNT];
} sweep;

static void run_sweep(const nkb_request *request, sweep *job) {
    size_t total = STYLES * (job->rate_count + 2);
    size_t done = 0;
    for (nkb_click_style style = 0; style < NKB_CLICK_STYLE_COUNT; style++) {
        for (size_t i = 0; i < job->rate_count; i++) {
            job->slides[style][i] = nkb_slide_at_rate(&job->study, style, job->rates[i]);
            nkb_report_progress(request, ++done, total);
        }
        job->lowest[style][ALWAYS_BEST] = nkb_rate_for_best(&job->study, style, 1);
        job->lowest[style][MOSTLY_BEST] = nkb_rate_for_best(&job->study, style, job->share_of_hits);
        nkb_report_progress(request, ++done, total);
        job->lowest[style][SHARE_SAVED] = nkb_rate_for_saving(&job->study, style, job->share);
        nkb_report_progress(request, ++done, total);
    }
}

static void add_style_json(const sweep *job, nkb_click_style style, nkb_buffer *out) {
    nkb_json_begin_object(out, nkb_click_style_name(style));
    nkb_json_number(out, "cps_for_best", job->lowest[style][ALWAYS_BEST]);
    nkb_json_number(out, "cps_for_best_in_share_of_hits", job->lowest[style][MOSTLY_BEST]);
    nkb_json_number(out, "cps_for_share_of_saving", job->lowest[style][SHARE_SAVED]);
    nkb_json_begin_array(out, "slides");
    for (size_t i = 0; i < job->rate_count; i++) {
        nkb_json_begin_object(out, NULL);
        nkb_json_number(out, "cps", job->rates[i]);
        nkb_json_number(out, "slide", job->slides[style][i].mean);
        nkb_json_number(out, "margin", job->slides[style][i].margin);
        nkb_json_end_object(out);
    }
    nkb_json_end_array(out);
    nkb_json_end_object(out);
}

static void add_json(const sweep *job, nkb_buffer *out) {
    const nkb_click_study *study = &job->study;
    nkb_json_begin_object(out, NULL);
    nkb_json_text(out, "profile", job->profile->name);
    nkb_json_number(out, "seed", (double)study->sampling.seed);
    nkb_json_number(out, "slide_without_clicks", study->unclicked.distance);
    nkb_json_number(out, "best_slide", study->best_distance);
    nkb_json_number(out, "ticks_that_matter", study->ticks_that_matter);
    nkb_json_number(out, "share_of_hits", job->share_of_hits);
    nkb_json_number(out, "share_of_saving", job->share);
    nkb_json_begin_object(out, "double_click");
    nkb_json_numbers(out, "delay_ms", (double[]){study->delay.shortest, study->delay.longest}, 2);
    nkb_json_number(out, "adjacent_ticks", nkb_adjacent_tick_chance(study->delay));
    nkb_json_number(out, "separate_ticks", nkb_separate_tick_chance(study->delay));
    nkb_json_end_object(out);
    for (nkb_click_style style = 0; style < NKB_CLICK_STYLE_COUNT; style++) {
        add_style_json(job, style, out);
    }
    nkb_json_end_object(out);
    nkb_buffer_add(out, "\n");
}

static nkb_number_text percent(double share) {
    return nkb_number(nkb_round(share * 100, 4));
}

static void add_slides(const sweep *job, nkb_buffer *out) {
    nkb_buffer rows = {0};
    nkb_buffer_print(&rows, "Average slide in blocks, +/- at 95%%, seed %d:\nCPS\tregular\trandom\tdouble\n",
                     (int)job->study.sampling.seed);
    for (size_t i = 0; i < job->rate_count; i++) {
        nkb_buffer_add(&rows, nkb_number(job->rates[i]).text);
        for (size_t style = 0; style < STYLES; style++) {
            nkb_estimate slide = job->slides[style][i];
            nkb_buffer_print(&rows, "\t%s +/- %s", nkb_fixed(slide.mean, 4).text, nkb_fixed(slide.margin, 4).text);
        }
        nkb_buffer_add(&rows, "\n");
    }
    nkb_add_columns(out, &rows);
}

static void add_lowest_rates(const sweep *job, nkb_buffer *out) {
    nkb_buffer rows = {0};
    nkb_buffer_add(&rows, "Lowest CPS for\tregular\trandom\tdouble");
    for (size_t goal = 0; goal < GOAL_COUNT; goal++) {
        if (goal == SHARE_SAVED) {
            nkb_buffer_print(&rows, "\n%s%% of the best saving, on average", percent(job->share).text);
        } else {
            nkb_buffer_print(&rows, "\nthe best slide in %s%% of hits",
                             percent(goal == ALWAYS_BEST ? 1 : job->share_of_hits).text);
        }
        for (size_t style = 0; style < STYLES; style++) {
            nkb_number_text rate = nkb_fixed(job->lowest[style][goal], 2);
            nkb_buffer_print(&rows, "\t%s", isinf(job->lowest[style][goal]) ? "none" : rate.text);
        }
    }
    nkb_buffer_add(&rows, "\n");
    nkb_add_columns(out, &rows);
}

static void add_text(const sweep *job, nkb_buffer *out) {
    const nkb_click_study *study = &job->study;
    nkb_buffer_print(out, "A sprinting victim slides %s blocks without clicking.\n",
                     nkb_fixed(study->unclicked.distance, 3).text);
    nkb_buffer_print(out, "The shortest slide is %s blocks. It needs a click in each of the first %d ticks.\n\n",
                     nkb_fixed(study->best_distance, 3).text, study->ticks_that_matter);
    add_slides(job, out);
    nkb_buffer_add(out, "\n");
    add_lowest_rates(job, out);
    nkb_buffer_print(out,
                     "\nWith %s to %s ms between the clicks of a double click, they land in two ticks in a row %s%% of "
                     "the time, and in different ticks %s%% of the time.\n",
                     nkb_number(study->delay.shortest).text, nkb_number(study->delay.longest).text,
                     percent(nkb_adjacent_tick_chance(study->delay)).text,
                     percent(nkb_separate_tick_chance(study->delay)).text);
}

static nkb_outcome answer(nkb_request *request) {
    sweep *job = nkb_pool_take(&request->pool, 1, sizeof *job);
    if (!job) {
        return NKB_BAD_INPUT;
    }
    static const double usual_rates[] = {5, 8, 10, 12, 15, 20, 25, 30};
    memcpy(job->rates, usual_rates, sizeof usual_rates);
    job->share = 0.9;
    job->share_of_hits = 0.95;
    job->rate_count = nkb_value(request, "rates") ? MAX_RATES : sizeof usual_rates / sizeof *usual_rates;
    job->study.victim.jumps = nkb_value(request, "jump") != NULL;
    nkb_hit hit;
    if (!nkb_read_hit_options(request, &hit) || !nkb_read_condition_options(request, &job->study.victim.conditions) ||
        !nkb_read_sampling_options(request, &job->study) ||
        !nkb_option_numbers(request, "rates", 0, NKB_MOST_CPS, job->rates, &job->rate_count) ||
        !nkb_option_number(request, "share", 0.001, 1, &job->share) ||
        !nkb_option_number(request, "share-of-hits", 0.001, 1, &job->share_of_hits)) {
        return NKB_USAGE_ERROR;
    }
    job->profile = nkb_request_computed_profile(request, nkb_value(request, "profile"));
    nkb_hit_result result;
    if (!job->profile || nkb_hit_compute(&job->profile->compiled, &hit, &result) != NKB_OK) {
        return NKB_BAD_INPUT;
    }
    job->study.packet = result.packet;
    if (nkb_click_study_prepare(&job->study) != NKB_OK) {
        return NKB_BAD_INPUT;
    }
    run_sweep(request, job);
    (nkb_value(request, "json") ? add_json : add_text)(job, &request->out);
    return NKB_DONE;
}

const nkb_query nkb_cps_query = {
    .name = "cps",
    .summary = "Show how much clicking back shortens a slide, and how fast a player must click.",
    .options = {NKB_PROFILE_OPTION,
                NKB_HIT_OPTIONS,
                {"rates", "CPS,...", "the clicks per second to show (default 5,8,10,12,15,20,25,30)"},
                {"share", "FRACTION",
                 "find the CPS that saves this share of the most that clicks can save (default 0.9)"},
                {"share-of-hits", "FRACTION",
                 "find the CPS that gives the shortest slide in this share of hits (default 0.95)"},
                NKB_JUMP_OPTION,
                NKB_CONDITION_OPTIONS,
                NKB_SAMPLING_OPTIONS,
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = answer,
};
