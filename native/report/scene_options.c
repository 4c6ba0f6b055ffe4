#include "scene_options.h"

#include "hit_columns.h"
#include "number.h"
#include "quote.h"

const char *const nkb_sprint_words[] = {"toward", "away", NULL};
const char *const nkb_floor_words[] = {"ordinary", "slime", "ice", "packed-ice", "blue-ice", NULL};

static bool read_attack(nkb_request *request, nkb_attack *attack) {
    static const struct {
        const char *option;
        nkb_attack first;
        const char *const *kinds;
    } families[] = {{"projectile", NKB_ARROW, nkb_projectile_words},
                    {"explosion", NKB_FIREBALL, nkb_explosion_words},
                    {"sweep", NKB_SWEEP},
                    {"mace-wave", NKB_MACE_WAVE}};
    const char *chosen = NULL;
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        int kind = 0;
        if (!nkb_value(request, families[i].option)) {
            continue;
        }
        if (chosen) {
            nkb_usage_error(request, "%s%s and %s%s cannot be used together. Choose one.", nkb_dashes(request), chosen,
                            nkb_dashes(request), families[i].option);
            return false;
        }
        if (families[i].kinds && !nkb_option_choice(request, families[i].option, families[i].kinds, &kind)) {
            return false;
        }
        chosen = families[i].option;
        *attack = families[i].first + (unsigned)kind;
    }
    return true;
}

#define ONLY(attack) (1U << (attack))
#define FROM_TO(first, last) (2 * ONLY(last) - ONLY(first))
#define EXPLOSIONS FROM_TO(NKB_FIREBALL, NKB_OTHER_EXPLOSION)

/* The options that set one input of the hit. */
static const struct input_option {
    const char *name;
    size_t column;
    double minimum, maximum;
    unsigned attacks;   /* a bit for each that it suits */
    const char *wanted; /* those in words; NULL if it suits all */
} input_options[] = {
    {"knockback", HIT_LEVEL, 0, INT16_MAX, ONLY(NKB_PLAYER_MELEE), "a melee hit"},
    {"aim", HIT_YAW, -180, 180, ONLY(NKB_PLAYER_MELEE) | ONLY(NKB_SWEEP), "a melee hit or a sweep"},
    {"punch", HIT_PUNCH, 0, INT16_MAX, ONLY(NKB_ARROW), "an arrow"},
    {"power", HIT_POWER, 0.1, 100, EXPLOSIONS, "an explosion"},
    {"above", HIT_ATTACKER_Y, -64, 64, EXPLOSIONS, "an explosion"},
    {"self", HIT_SELF, 0, 1, FROM_TO(NKB_ARROW, NKB_ROD) | EXPLOSIONS, "a projectile or an explosion"},
    {"sprint", HIT_SPRINTING},
    {NULL},
};

static bool options_fit_attack(nkb_request *request, nkb_attack attack) {
    for (const struct input_option *option = input_options; option->name; option++) {
        if (option->wanted && !(option->attacks & ONLY(attack)) && nkb_value(request, option->name)) {
            nkb_usage_error(request, "%s%s is only for %s.", nkb_dashes(request), option->name, option->wanted);
            return false;
        }
    }
    return true;
}

static bool read_input(nkb_request *request, const struct input_option *option, nkb_hit *hit) {
    const nkb_column *column = &nkb_hit_columns[option->column];
    double value = 1; /* of a switch */
    bool is_read = true;
    if (column->kind == NKB_WHOLE_CELL) {
        int32_t whole = 0;
        is_read = nkb_option_whole(request, option->name, (int32_t)option->minimum, (int32_t)option->maximum, &whole);
        value = whole;
    } else if (column->kind == NKB_NUMBER_CELL) {
        is_read = nkb_option_number(request, option->name, option->minimum, option->maximum, &value);
    }
    if (!is_read || !nkb_value(request, option->name)) {
        return is_read;
    }
    if (option->column == HIT_ATTACKER_Y) {
        hit->victim_height = -value;
    } else {
        nkb_set_hit_input(hit, column, value);
    }
    return true;
}

static bool read_victim(nkb_request *request, nkb_hit *hit) {
    int way = -1;
    double falling = 0;
    if (!nkb_option_choice(request, "victim-sprint", nkb_sprint_words, &way) ||
        !nkb_option_number(request, "falling", 0, NKB_PACKET_LIMIT, &falling)) {
        return false;
    }
    if (way >= 0) {
        hit->victim_sprinting = true;
        hit->victim_yaw = way == 0 ? 180 : 0;
    }
    if (nkb_value(request, "falling")) {
        hit->victim_airborne = true;
        hit->victim_velocity.y = 0 - falling;
    }
    return true;
}

bool nkb_read_hit_options(nkb_request *request, nkb_hit *hit) {
    nkb_attack attack = NKB_PLAYER_MELEE;
    if (!read_attack(request, &attack) || !options_fit_attack(request, attack)) {
        return false;
    }
    double distance = nkb_usual_distance(attack);
    if (!nkb_option_number(request, "distance", 0, 64, &distance)) {
        return false;
    }
    *hit = nkb_push_ahead(attack, distance, nkb_value(request, "self") != NULL);
    for (const struct input_option *option = input_options; option->name; option++) {
        if (!read_input(request, option, hit)) {
            return false;
        }
    }
    return read_victim(request, hit);
}

bool nkb_request_hit(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit,
                     nkb_hit_result *result) {
    if (nkb_profile_covers_hit(&profile->compiled, hit)) {
        return nkb_hit_as_sent(&profile->compiled, hit, result) == NKB_OK;
    }
    nkb_buffer_print(&request->refusal,
                     "With profile %s, %s use the server's own knockback, so there is nothing to calculate. ",
                     nkb_quote(profile->name).text, nkb_attack_nouns[hit->attack].plural);
    if (hit->attack > NKB_OTHER_EXPLOSION) {
        nkb_buffer_print(&request->refusal, "To use the game's normal push, set '%s: 1'.",
                         nkb_key_describe(nkb_push_keys_of(hit->attack, false).scale)->name);
    } else {
        nkb_buffer_print(&request->refusal, "To change that, set '%s: profile'.",
                         nkb_key_describe(nkb_decider_key_of(hit->attack))->name);
    }
    return false;
}

static bool read_floor(nkb_request *request, float *slipperiness) {
    static const float values[] = {NKB_ORDINARY_FLOOR, NKB_SLIME, NKB_ICE, NKB_ICE, NKB_BLUE_ICE};
    const char *text = nkb_value(request, "floor");
    double number = 0;
    int index = 0;
    bool is_number = text && nkb_number_parse(text, &number);
    if (is_number ? !nkb_option_number(request, "floor", 0.1, 1, &number)
                  : !nkb_option_choice(request, "floor", nkb_floor_words, &index)) {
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
    /* On a game server, leave the other cores free. */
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
        nkb_usage_error(request, "%sdelay is backwards. Write the shorter time first.", nkb_dashes(request));
        return false;
    }
    return true;
}

void nkb_report_progress(const nkb_request *request, size_t done, size_t total) {
    if (request->progress) {
        request->progress(done, total);
    }
}
