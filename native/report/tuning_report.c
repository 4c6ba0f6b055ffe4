#include "tuning_report.h"

#include <math.h>

#include "nkb/slide.h"
#include "number.h"

static const struct main_key {
    nkb_key key;
    double small_step, large_step;
    const char *meaning;
} main_keys[] = {
    {NKB_HORIZONTAL, 0.01, 0.05, "How hard every hit pushes the victim away."},
    {NKB_VERTICAL, 0.01, 0.05, "How hard every hit lifts the victim, up to vertical-limit."},
    {NKB_TOTAL_HORIZONTAL, 0.01, 0.05, "How hard a sprint hit pushes the victim away. A normal hit gets a part of it."},
    {NKB_TOTAL_VERTICAL, 0.01, 0.05,
     "How hard every hit lifts the victim. The lift is 0.4 times this, up to vertical-limit."},
    {NKB_IDLE_REDUCTION, 0.01, 0.05, "The part of total-horizontal that a normal hit gets."},
    {NKB_RANGE_FACTOR, 0.005, 0.02,
     "How much weaker a hit is for each block of distance, when the distance is over start-range."},
    {NKB_HORIZONTAL_EXTRA, 0.01, 0.05, "The extra push for a sprint hit, and for each level of Knockback."},
    {NKB_VERTICAL_EXTRA, 0.01, 0.05, "The extra lift for a sprint hit, or for the Knockback enchantment."},
    {NKB_SPRINT_HORIZONTAL, 0.01, 0.05, "The extra push for a sprint hit. It replaces the usual extra push."},
    {NKB_SPRINT_VERTICAL, 0.01, 0.05, "The extra lift for a sprint hit. It replaces vertical-extra."},
    {NKB_AIR_HORIZONTAL, 0.01, 0.05, "How hard a hit pushes a victim who is in the air."},
    {NKB_AIR_VERTICAL, 0.01, 0.05, "How hard a hit lifts a victim who is in the air."},
    {NKB_VERTICAL_LIMIT, 0.01, 0.05, "The most lift that a hit gives, before the extra lift is added."},
    {NKB_FRICTION, 0.1, 0.5, "The victim keeps their old speed, divided by this. With 0, they keep none of it."},
    {NKB_HIT_DELAY, 1, 5, "The next hit can land after half this many ticks. The game's default is 20."},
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
            *row = (nkb_editor_row){
                next->key, next->meaning, {-next->large_step, -next->small_step, next->small_step, next->large_step}};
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
