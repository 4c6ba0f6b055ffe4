#include "tuning_report.h"

#include <math.h>

#include "nkb/slide.h"
#include "number.h"

static const struct main_key {
    nkb_key key;
    double small_step, large_step;
} main_keys[] = {
    {NKB_HORIZONTAL, 0.01, 0.05},       {NKB_VERTICAL, 0.01, 0.05},       {NKB_TOTAL_HORIZONTAL, 0.01, 0.05},
    {NKB_TOTAL_VERTICAL, 0.01, 0.05},   {NKB_IDLE_REDUCTION, 0.01, 0.05}, {NKB_RANGE_FACTOR, 0.005, 0.02},
    {NKB_HORIZONTAL_EXTRA, 0.01, 0.05}, {NKB_VERTICAL_EXTRA, 0.01, 0.05}, {NKB_SPRINT_HORIZONTAL, 0.01, 0.05},
    {NKB_SPRINT_VERTICAL, 0.01, 0.05},  {NKB_AIR_HORIZONTAL, 0.01, 0.05}, {NKB_AIR_VERTICAL, 0.01, 0.05},
    {NKB_VERTICAL_LIMIT, 0.01, 0.05},   {NKB_FRICTION, 0.1, 0.5},         {NKB_HIT_DELAY, 1, 5},
};

static double allowed_step(nkb_key key, double value, double step) {
    double reached = NAN;
    (void)nkb_number_parse(nkb_changed_number(value, (nkb_number_change){step}, false).text, &reached);
    return nkb_key_accepts(key, reached) ? step : NAN;
}

bool nkb_next_editor_row(const nkb_named_profile *profile, size_t *position, nkb_editor_row *row) {
    while (*position < sizeof main_keys / sizeof *main_keys) {
        const struct main_key *next = &main_keys[(*position)++];
        double value = profile->settings.values[next->key];
        if (nkb_algorithm_has_key(profile->settings.algorithm, next->key) && !isnan(value)) {
            *row = (nkb_editor_row){next->key,

                                    {-next->large_step, -next->small_step, next->small_step, next->large_step}};
            for (size_t i = 0; i < sizeof row->steps / sizeof *row->steps; i++) {
                row->steps[i] = allowed_step(row->key, value, row->steps[i]);
            }
            return true;
        }
    }
    return false;
}

void nkb_report_usual_hits(const nkb_named_profile *profile, nkb_buffer *out) {
    for (int sprints = 0; sprints < 2; sprints++) {
        nkb_hit hit = nkb_hit_ahead(NKB_USUAL_DISTANCE, sprints, 0);
        nkb_slide slide;
        if (nkb_idle_slide(&profile->compiled, &hit, &slide) == NKB_OK) {
            nkb_buffer_print(out, "%s hit: slide %s, height %s\n", sprints ? "Sprint" : "Normal",
                             nkb_fixed(slide.distance, 3).text, nkb_fixed(slide.height, 3).text);
        }
    }
}

/* A packet's speed often ends in half a thousandth, which Java and C would round in different ways. */
static double as_printed(double speed) {
    (void)nkb_number_parse(nkb_fixed(speed, 3).text, &speed);
    return speed;
}

nkb_push_figures nkb_figures_of_push(nkb_vector velocity) {
    const nkb_victim idle = {.conditions = nkb_conditions_default()};
    nkb_packet packet = nkb_packet_of(velocity);
    nkb_slide slide = {0};
    (void)nkb_slide_of(packet, &idle, NULL, &slide);
    return (nkb_push_figures){as_printed(hypot(packet.x, packet.z) / NKB_PACKET_SCALE),
                              as_printed(packet.y / NKB_PACKET_SCALE), slide.distance, slide.height};
}
