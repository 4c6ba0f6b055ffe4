#include "columns.h"
#include "drawn_arcs.h"
#include "json.h"
#include "number.h"
#include "scene_options.h"

enum {
    MAX_COMBO_HITS = 20
};

static const char *const stances[] = {"idle", "holds-w", "sprints", NULL};
static const char *const styles[] = {"regular", "random", "double", NULL};

typedef struct prediction {
    const nkb_named_profile *profile;
    nkb_hit_result result;
    nkb_slide slide;
    double margin; /* of a clicking victim's mean slide */
    bool clicks;
} prediction;

static void add_json(const prediction *predicted, nkb_buffer *out) {
    nkb_vector velocity = predicted->result.velocity;
    nkb_packet packet = predicted->result.packet;
    nkb_json_begin_object(out, NULL);
    nkb_json_text(out, "profile", predicted->profile->name);
    nkb_json_numbers(out, "velocity", (double[]){velocity.x, velocity.y, velocity.z}, 3);
    nkb_json_numbers(out, "packet", (double[]){packet.x, packet.y, packet.z}, 3);
    nkb_json_number(out, "slide", predicted->slide.distance);
    if (predicted->clicks) {
        nkb_json_number(out, "slide_margin", predicted->margin);
    }
    nkb_json_number(out, "height", predicted->slide.height);
    nkb_json_number(out, "air_ticks", predicted->slide.air_ticks);
    nkb_json_end_object(out);
    nkb_buffer_add(out, "\n");
}

static void add_text(const prediction *predicted, nkb_buffer *out) {
    nkb_vector velocity = predicted->result.velocity;
    nkb_packet packet = predicted->result.packet;
    nkb_buffer rows = {0};
    nkb_buffer_print(&rows, "slide\t%s blocks", nkb_fixed(predicted->slide.distance, 3).text);
    if (predicted->clicks) {
        nkb_buffer_print(&rows, " on average (+/- %s at 95%%)", nkb_fixed(predicted->margin, 4).text);
    }
    nkb_buffer_print(&rows, "\nheight\t%s blocks\nair time\t%d ticks\n", nkb_fixed(predicted->slide.height, 3).text,
                     predicted->slide.air_ticks);
    nkb_buffer_print(&rows, "velocity\t%s, %s, %s blocks a tick\npacket\t%d, %d, %d\n", nkb_fixed(velocity.x, 4).text,
                     nkb_fixed(velocity.y, 4).text, nkb_fixed(velocity.z, 4).text, packet.x, packet.y, packet.z);
    nkb_add_columns(out, &rows);
}

static bool read_victim(nkb_request *request, nkb_victim *victim) {
    bool clicks = nkb_value(request, "cps") != NULL;
    int stance = clicks ? NKB_SPRINTS : NKB_IDLE;
    if (!nkb_read_condition_options(request, &victim->conditions) ||
        !nkb_option_choice(request, "victim", stances, &stance)) {
        return false;
    }
    victim->stance = (nkb_stance)stance;
    victim->jumps = nkb_value(request, "jump") != NULL;
    if (clicks && stance != NKB_SPRINTS) {
        nkb_usage_error(request, "Clicks shorten a slide only for a victim who sprints. Remove the option %svictim.",
                        nkb_dashes(request));
        return false;
    }
    static const char *const about_clicks[] = {"clicks", "delay", "seed", "trials", "threads"};
    for (size_t i = 0; !clicks && i < sizeof about_clicks / sizeof *about_clicks; i++) {
        if (nkb_value(request, about_clicks[i])) {
            nkb_usage_error(request, "%s%s needs %scps.", nkb_dashes(request), about_clicks[i], nkb_dashes(request));
            return false;
        }
    }
    return true;
}

static bool read_combo(nkb_request *request, int32_t *hits) {
    if (!nkb_option_whole(request, "combo", 1, MAX_COMBO_HITS, hits)) {
        return false;
    }
    if (*hits > 1 && nkb_value(request, "cps")) {
        nkb_usage_error(request, "%scps works only for one hit. Remove the option %scombo.", nkb_dashes(request),
                        nkb_dashes(request));
        return false;
    }
    return true;
}

static nkb_outcome answer(nkb_request *request) {
    nkb_hit hit;
    nkb_click_study study = {0};
    double cps = 0;
    int style = NKB_REGULAR_CLICKS;
    int32_t hits = 1;
    if (!nkb_read_hit_options(request, &hit) || !read_victim(request, &study.victim) || !read_combo(request, &hits) ||
        !nkb_option_number(request, "cps", 0, NKB_MOST_CPS, &cps) ||
        !nkb_option_choice(request, "clicks", styles, &style) || !nkb_read_sampling_options(request, &study)) {
        return NKB_USAGE_ERROR;
    }
    prediction predicted = {.profile = nkb_request_computed_profile(request, nkb_value(request, "profile"))};
    if (!predicted.profile || !nkb_request_hit(request, predicted.profile, &hit, &predicted.result) ||
        nkb_slide_of(predicted.result.packet, &study.victim, NULL, &predicted.slide) != NKB_OK) {
        return NKB_BAD_INPUT;
    }
    if (hits > 1 &&
        nkb_slide_of_combo(&predicted.profile->compiled, &hit, hits, &study.victim, NULL, &predicted.slide) != NKB_OK) {
        return NKB_BAD_INPUT;
    }
    study.packet = predicted.result.packet;
    predicted.clicks = nkb_value(request, "cps") && nkb_click_study_prepare(&study) == NKB_OK;
    if (predicted.clicks) {
        nkb_estimate slide = nkb_slide_at_rate(&study, (nkb_click_style)style, cps);
        predicted.slide.distance = slide.mean;
        predicted.margin = slide.margin;
    }
    nkb_add_arc(request, predicted.profile, &hit, hits, &study.victim, predicted.result.packet, &predicted.slide);
    (nkb_value(request, "json") ? add_json : add_text)(&predicted, &request->out);
    return NKB_DONE;
}

const nkb_query nkb_hit_query = {
    .name = "hit",
    .summary = "Show how far, how high and for how long one hit pushes a player.",
    .options = {NKB_PROFILE_OPTION,
                NKB_HIT_OPTIONS,
                {"aim", "DEGREES", "how many degrees the attacker looks away from the victim (default 0)"},
                {"falling", "SPEED", "the victim is just above the floor, and falls this many blocks per tick"},
                NKB_PUSH_OPTIONS,
                {"victim", "ACTION", "what the victim does, facing the attacker: idle (default), holds-w or sprints",
                 .choices = stances},
                NKB_JUMP_OPTION,
                {"combo", "HITS", "the number of hits, each as early as it can land (default 1)"},
                {"cps", "RATE", "the victim sprints, and clicks back this many times per second"},
                {"clicks", "STYLE", "how the victim clicks: regular (default), random or double", .choices = styles},
                NKB_CONDITION_OPTIONS,
                NKB_SAMPLING_OPTIONS,
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = answer,
};
