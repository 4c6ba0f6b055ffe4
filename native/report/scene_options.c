#include "scene_options.h"

#include "number.h"

bool nkb_read_hit_options(nkb_request *request, nkb_hit *hit) {
    double distance = NKB_USUAL_DISTANCE;
    int32_t level = 0;
    bool is_read = nkb_option_number(request, "distance", 0, 64, &distance) &&
                   nkb_option_whole(request, "knockback", 0, INT16_MAX, &level);
    *hit = nkb_hit_ahead(distance, nkb_value(request, "sprint") != NULL, level);
    return is_read;
}

static bool read_floor(nkb_request *request, float *slipperiness) {
    static const char *const names[] = {"ordinary", "slime", "ice", "packed-ice", "blue-ice", NULL};
    static const float values[] = {NKB_ORDINARY_FLOOR, NKB_SLIME, NKB_ICE, NKB_ICE, NKB_BLUE_ICE};
    const char *text = nkb_value(request, "floor");
    double number = 0;
    int index = 0;
    bool is_number = text && nkb_number_parse(text, &number);
    if (is_number ? !nkb_option_number(request, "floor", 0.1, 1, &number)
                  : !nkb_option_choice(request, "floor", names, &index)) {
        return false;
    }
    *slipperiness = is_number ? (float)number : values[index];
    return true;
}

bool nkb_read_condition_options(nkb_request *request, nkb_conditions *conditions) {
    *conditions = nkb_conditions_default();
    return read_floor(request, &conditions->slipperiness) &&
           nkb_option_whole(request, "speed", 0, NKB_MOST_EFFECT_LEVEL, &conditions->speed) &&
           nkb_option_whole(request, "slowness", 0, NKB_MOST_EFFECT_LEVEL, &conditions->slowness) &&
           nkb_option_whole(request, "jump-boost", 0, NKB_MOST_EFFECT_LEVEL, &conditions->jump_boost) &&
           nkb_option_number(request, "threshold", NKB_THRESHOLD_1_9, NKB_THRESHOLD_1_8, &conditions->threshold);
}

bool nkb_read_sampling_options(nkb_request *request, nkb_click_study *study) {
    double delay[] = {NKB_USUAL_DELAY.shortest, NKB_USUAL_DELAY.longest};
    size_t count = 2;
    int32_t seed = 1;
    int32_t trials = 65536;
    /* A game server's other cores are not ours to take. */
    int32_t threads = request->is_from_chat ? 1 : 0;
    if (!nkb_option_numbers(request, "delay", 0, NKB_MOST_DELAY_MS, delay, &count) ||
        !nkb_option_whole(request, "seed", 0, INT32_MAX, &seed) ||
        !nkb_option_whole(request, "trials", 1, 1000000000, &trials) ||
        !nkb_option_whole(request, "threads", 1, 64, &threads)) {
        return false;
    }
    study->delay = (nkb_delay){delay[0], delay[count - 1]};
    study->sampling = (nkb_sampling){(uint64_t)seed, (size_t)trials, (unsigned)threads};
    if (study->delay.shortest > study->delay.longest) {
        nkb_wrong_call(request, "%sdelay is backwards; write the shortest first", nkb_dashes(request));
        return false;
    }
    return true;
}

void nkb_report_progress(const nkb_request *request, size_t done, size_t total) {
    if (request->progress) {
        request->progress(done, total);
    }
}
