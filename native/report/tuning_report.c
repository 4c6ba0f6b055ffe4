#include "tuning_report.h"

#include <math.h>
#include <string.h>

#include "nkb/slide.h"
#include "number.h"
#include "query.h"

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

static void add_step(nkb_key key, double value, double step, nkb_buffer *out) {
    double reached = NAN;
    (void)nkb_number_parse(nkb_changed_number(value, (nkb_number_change){step}, false).text, &reached);
    nkb_buffer_add(out, "\t");
    if (nkb_key_accepts(key, reached)) {
        nkb_buffer_print(out, "%s%s", step < 0 ? "-=" : "+=", nkb_number(fabs(step)).text);
    }
}

void nkb_report_editor(const nkb_named_profile *profile, nkb_buffer *out) {
    for (size_t i = 0; i < sizeof main_keys / sizeof *main_keys; i++) {
        const struct main_key *row = &main_keys[i];
        double value = profile->settings.values[row->key];
        if (nkb_algorithm_has_key(profile->settings.algorithm, row->key) && !isnan(value)) {
            nkb_buffer_print(out, "%s\t%s\t%s", nkb_key_describe(row->key)->name, nkb_number(value).text, row->meaning);
            add_step(row->key, value, -row->large_step, out);
            add_step(row->key, value, -row->small_step, out);
            add_step(row->key, value, row->small_step, out);
            add_step(row->key, value, row->large_step, out);
            nkb_buffer_add(out, "\n");
        }
    }
    for (int sprints = 0; sprints < 2; sprints++) {
        nkb_hit hit = nkb_hit_ahead(NKB_USUAL_DISTANCE, sprints, 0);
        nkb_slide slide;
        if (nkb_idle_slide(&profile->compiled, &hit, &slide) == NKB_OK) {
            nkb_buffer_print(out, "%s hit: slide %s, height %s\n", sprints ? "Sprint" : "Normal",
                             nkb_fixed(slide.distance, 3).text, nkb_fixed(slide.height, 3).text);
        }
    }
}

void nkb_report_push(nkb_vector velocity, nkb_buffer *out) {
    const nkb_victim idle = {.conditions = nkb_conditions_default()};
    nkb_packet packet = nkb_packet_of(velocity);
    nkb_slide slide = {0};
    (void)nkb_slide_of(packet, &idle, NULL, &slide);
    nkb_buffer_print(out, "%s\n%s\n%s\n%s\n", nkb_fixed(hypot(packet.x, packet.z) / NKB_PACKET_SCALE, 3).text,
                     nkb_fixed(packet.y / NKB_PACKET_SCALE, 3).text, nkb_fixed(slide.distance, 3).text,
                     nkb_fixed(slide.height, 3).text);
}

/* Only the code that reads an option knows its words, so this passes an invalid value and takes the error's list. */
void nkb_report_option_choices(const nkb_config *config, const char *option, nkb_buffer *out) {
    nkb_request request = {.query = &nkb_hit_query, .config = config, .values = {"vanilla"}};
    for (size_t i = 1; i < nkb_option_count(request.query); i++) {
        const nkb_option *known = &request.query->options[i];
        if (known->value && strcmp(known->name, option) == 0) {
            request.values[i] = "?";
            (void)nkb_request_answer(&request);
        }
    }
    for (size_t i = 0; request.choices && request.choices[i]; i++) {
        nkb_buffer_print(out, "%s\n", request.choices[i]);
    }
    nkb_request_free(&request);
}
