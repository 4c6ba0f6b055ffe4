#include <math.h>
#include <stdint.h>
#include <string.h>

#include "number.h"
#include "quote.h"
#include "recording.h"

/* An uncertainty up to this is printed as a number. */
#define NARROW 0.3

enum {
    FEW_HITS = 100,
    MAX_LISTED = 10,
    TRAIT_COUNT = 6,
};

static const char *const trait_names[TRAIT_COUNT] = {"projectile hits",     "hits on a victim with resistance",
                                                     "hits with Knockback", "sprint hits",
                                                     "hits in the air",     "hits on a moving victim"};

/* The hits that are more than one packet unit off. */
typedef struct outliers {
    size_t count, horizontal, vertical;
    size_t with_trait[TRAIT_COUNT], all_with_trait[TRAIT_COUNT];
    size_t first_lines[MAX_LISTED + 1];
    double total_error;
    double total_of_others, worst_of_others; /* in true packet units, with no allowance for rounding */
} outliers;

static void note_line(outliers *found, size_t line) {
    size_t index = found->count < MAX_LISTED ? found->count : MAX_LISTED;
    for (; index > 0 && found->first_lines[index - 1] > line; index--) {
        found->first_lines[index] = found->first_lines[index - 1];
    }
    found->first_lines[index] = line;
}

static outliers find_outliers(const nkb_recording *recording, const nkb_settings *settings) {
    outliers found = {0};
    nkb_profile profile;
    bool compiles = nkb_profile_compile(settings, &profile) == NKB_OK;
    for (size_t row = 0; compiles && row < recording->count; row++) {
        const nkb_hit *hit = &recording->hits[row].hit;
        nkb_pair error = nkb_fit_error(&profile, &recording->hits[row]);
        bool is_outlier = error.horizontal > 1 || error.vertical > 1;
        nkb_pair true_error = nkb_fit_error(&profile, &(nkb_observation){*hit, recording->hits[row].packet});
        double larger = fmax(true_error.horizontal, true_error.vertical);
        const bool traits[TRAIT_COUNT] = {
            hit->attack >= NKB_ARROW, hit->resistance > 0,  hit->level > 0,
            hit->sprinting,           hit->victim_airborne, hit->victim_velocity.x != 0 || hit->victim_velocity.z != 0};
        for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
            found.all_with_trait[trait] += traits[trait];
            found.with_trait[trait] += traits[trait] && is_outlier;
        }
        if (is_outlier) {
            note_line(&found, recording->hits[row].line);
            found.count++;
            found.horizontal += error.horizontal > 1;
            found.vertical += error.vertical > 1;
            found.total_error += larger;
        } else {
            found.total_of_others += larger;
            found.worst_of_others = fmax(found.worst_of_others, larger);
        }
    }
    return found;
}

/* A kind of hit that is mostly outliers, and has nearly all the outliers; or NULL. */
static const char *shared_trait(const outliers *found, size_t hits) {
    for (size_t trait = 0; trait < TRAIT_COUNT && found->count >= 3; trait++) {
        size_t shared = found->with_trait[trait];
        size_t all = found->all_with_trait[trait];
        if (10 * shared >= 9 * found->count && 2 * shared > all && 10 * all < 9 * hits) {
            return trait_names[trait];
        }
    }
    return NULL;
}

/* Rounded down, so that 100% means all. */
static nkb_number_text percent(size_t part, size_t whole) {
    return nkb_number(floor(1000.0 * (double)part / (double)whole) / 10);
}

static void add_skipped(const nkb_recording *recording, const char *name, nkb_buffer *out) {
    static const char *const reasons[SKIPPED_REASON_COUNT] = {
        [NKB_FIT_MOB] = "by or on mobs",
        [NKB_FIT_SAME_SPOT] = "with a random direction",
        [NKB_FIT_ABSURD] = "with impossible numbers",
        [NKB_FIT_OTHER_PUSH] = "by explosions, sweeps, maces or the victim's own shots",
        [SKIPPED_NO_PACKET] = "without packet_x, packet_y and packet_z",
        [SKIPPED_PROJECTILE] = "by projectiles that fit no profile",
        [SKIPPED_NO_VELOCITY] = "in the air with an unknown velocity",
    };
    bool has_begun = false;
    for (size_t reason = NKB_FIT_USABLE + 1; reason < SKIPPED_REASON_COUNT; reason++) {
        if (recording->skipped[reason] == 0) {
            continue;
        }
        if (!has_begun) {
            nkb_buffer_print(out, name ? "%s: Hits skipped: " : "%sHits skipped: ", name ? name : "");
        }
        nkb_buffer_print(out, "%s%zu %s", has_begun ? ", " : "", recording->skipped[reason], reasons[reason]);
        has_begun = true;
    }
    if (has_begun) {
        nkb_buffer_add(out, ".\n");
    }
}

static void add_outliers(const nkb_recording *recording, const outliers *found, nkb_buffer *out) {
    if (found->count == 0) {
        return;
    }
    nkb_buffer_print(out, "%zu %s", found->count,
                     found->count == 1 ? "hit does not fit, on line" : "hits do not fit, on lines");
    for (size_t listed = 0; listed < found->count && listed < MAX_LISTED; listed++) {
        nkb_buffer_print(out, "%s %zu", listed > 0 ? "," : "", found->first_lines[listed]);
    }
    if (found->count > MAX_LISTED) {
        nkb_buffer_print(out, " and %zu more", found->count - MAX_LISTED);
    }
    nkb_buffer_add(out, ".\n");
    const char *trait = shared_trait(found, recording->count);
    if (recording->guessed > 0) {
        nkb_buffer_add(out, "The victim may have been moving in those hits.\n");
    } else if (trait) {
        nkb_buffer_print(out, "Most %s do not fit. The server may treat them in a way that no key can copy.\n", trait);
    }
}

static void add_advice(nkb_fit_advice advice, nkb_buffer *out) {
    if (!advice.hits) {
        nkb_buffer_add(out, " Other values give the same knockback.\n");
        return;
    }
    nkb_buffer_print(out, " Record %s", advice.hits);
    if (advice.distance > 0) {
        nkb_buffer_print(out, " at a distance of %s", nkb_number(nkb_round(advice.distance, 2)).text);
    }
    nkb_buffer_add(out, ".\n");
}

static void add_uncertain_key(const nkb_fit_doubt *uncertain, nkb_buffer *out) {
    nkb_buffer_add(out, nkb_key_describe(uncertain->key)->name);
    if (uncertain->within <= NARROW) {
        nkb_buffer_print(out, " (+/- %s)", nkb_number(ceil(uncertain->within * 1000 - 1e-6) / 1000).text);
    }
}

static bool depends_on_velocity(nkb_key key) {
    return key == NKB_VERTICAL || key == NKB_VERTICAL_LIMIT || nkb_key_describe(key)->flags & NKB_DIVISOR;
}

/* Lists the keys that are uncertain because of how the file was saved, so that more such hits would not help. */
static void add_keys_limited_by_file(const nkb_recording *recording, const nkb_fit_result *result, bool *is_listed,
                                     nkb_buffer *out) {
    const char *const texts[2][2] = {
        {"Not known without the victim's velocity: ",
         ". Add the columns victim_vx, victim_vy and victim_vz, as /kb record does.\n"},
        {"Not known because the numbers are rounded: ", ". Save the file with more decimals.\n"}};
    for (size_t is_rounding = 0; is_rounding < 2; is_rounding++) {
        size_t listed = 0;
        for (size_t i = 0; i < result->doubt_count; i++) {
            const nkb_fit_doubt *uncertain = &result->doubts[i];
            bool is_caused = is_rounding
                                 ? recording->rounded && uncertain->within <= NARROW
                                 : recording->guessed >= recording->count && depends_on_velocity(uncertain->key);
            if (is_caused && !is_listed[i]) {
                nkb_buffer_add(out, listed++ > 0 ? ", " : texts[is_rounding][0]);
                add_uncertain_key(uncertain, out);
                is_listed[i] = true;
            }
        }
        nkb_buffer_add(out, listed > 0 ? texts[is_rounding][1] : "");
    }
}

/* Keys with the same advice share a line. */
static void add_uncertain_keys(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out) {
    bool is_listed[NKB_KEY_COUNT] = {false};
    add_keys_limited_by_file(recording, result, is_listed, out);
    for (size_t first = 0; first < result->doubt_count; first++) {
        if (is_listed[first]) {
            continue;
        }
        nkb_fit_advice advice = result->doubts[first].advice;
        for (size_t next = first; next < result->doubt_count; next++) {
            const nkb_fit_doubt *uncertain = &result->doubts[next];
            if (!is_listed[next] && uncertain->advice.hits == advice.hits &&
                uncertain->advice.distance == advice.distance) {
                nkb_buffer_add(out, next == first ? "Not known from these hits: " : ", ");
                add_uncertain_key(uncertain, out);
                is_listed[next] = true;
            }
        }
        nkb_buffer_add(out, ".");
        add_advice(advice, out);
    }
}

static const char *allowance_of(const nkb_recording *recording) {
    return recording->rounded ? "the file's rounding" : "one packet unit";
}

static void add_rounding(const nkb_recording *recording, const outliers *found, nkb_buffer *out) {
    static const char *const names[NKB_QUANTITY_COUNT] = {"positions", "yaws", "velocities", "results"};
    const char *before = "The ";
    for (size_t quantity = 0; quantity < NKB_QUANTITY_COUNT; quantity++) {
        if (recording->rounded >> quantity & 1) {
            nkb_buffer_print(out, "%s%s", before, names[quantity]);
            before = __builtin_popcount(recording->rounded >> (quantity + 1)) > 1 ? ", " : " and ";
        }
    }
    nkb_buffer_print(out,
                     " are rounded. So the hits that fit are off by %s packet units on average, and by %s at worst.\n",
                     nkb_fixed(found->total_of_others / (double)(recording->count - found->count), 1).text,
                     nkb_number(found->worst_of_others).text);
}

void nkb_add_findings(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out) {
    const nkb_fit_errors *held_out = &result->held_out;
    outliers found = find_outliers(recording, &result->settings);
    nkb_buffer_print(out, "%s fits %zu of %zu hits within %s.\n", nkb_algorithm_name(result->settings.algorithm),
                     recording->count - found.count, recording->count, allowance_of(recording));
    if (recording->rounded) {
        add_rounding(recording, &found, out);
    }
    nkb_buffer_print(out, "As a test, %zu hits were not used at first. %s%% of them are within ", held_out->count,
                     percent(held_out->close, held_out->count).text);
    if (recording->rounded) {
        nkb_buffer_add(out, "the rounding.\n");
    } else {
        nkb_buffer_print(out, "one unit. The worst is off by %d.\n", held_out->worst);
    }
    if (recording->guessed > 0) {
        nkb_buffer_print(out, "The velocity is missing in %zu hit%s, so the victim counts as standing still there.\n",
                         recording->guessed, nkb_plural(recording->guessed));
    }
    if (result->was_refitted) {
        nkb_buffer_add(out, "Those hits were then used to improve the profile.\n");
    }
    if (recording->count < FEW_HITS) {
        nkb_buffer_add(out, "With so few hits, the profile may miss something. Record about 300.\n");
    }
    add_outliers(recording, &found, out);
    add_skipped(recording, NULL, out);
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        if (result->is_rival[algorithm] && result->against_rival[algorithm].hits) {
            nkb_buffer_print(out, "The algorithm is not certain, because %s fits too.", nkb_algorithm_name(algorithm));
            add_advice(result->against_rival[algorithm], out);
        }
    }
    add_uncertain_keys(recording, result, out);
    nkb_buffer_add(out, "A recording cannot show attack-buffer, attacker-slowdown, hit-delay or sprint-rule.\n");
}

void nkb_explain_no_fit(const nkb_recording *recording, const nkb_fit_result *result, nkb_buffer *out) {
    outliers found = find_outliers(recording, &result->settings);
    nkb_buffer_print(out,
                     "%s: No algorithm fits. The closest is %s, with %s%% of %zu hits within %s. A fit needs %d%%. The "
                     "other hits are off by %s packet units on average.\n",
                     recording->name, nkb_algorithm_name(result->settings.algorithm),
                     percent(recording->count - found.count, recording->count).text, recording->count,
                     allowance_of(recording),
                     recording->guessed < recording->count ? NKB_LEAST_FIT_PERCENT : NKB_MIN_GUESSED_PERCENT,
                     nkb_fixed(found.total_error / (double)found.count, 0).text);
    const char *trait = shared_trait(&found, recording->count);
    nkb_buffer_print(out, "%s: ", recording->name);
    if (recording->guessed > 0) {
        nkb_buffer_add(out, "The victim's velocity is missing. Add the columns victim_vx, victim_vy and victim_vz, or "
                            "record hits on a victim who stands still.\n");
    } else if (trait) {
        nkb_buffer_print(
            out, "The hits that do not fit are %s. The server may treat them in a way that no key can copy.\n", trait);
    } else if (5 * found.horizontal < found.count) {
        nkb_buffer_add(out, "Only the lift does not fit. It may be random, or the server may change it for ping.\n");
    } else if (5 * found.vertical < found.count) {
        nkb_buffer_add(out,
                       "Only the horizontal push does not fit. It may be random, or it may use another formula.\n");
    } else {
        nkb_buffer_add(out, "The knockback may be random, or another plugin may change it. The hits may also come from "
                            "more than one profile.\n");
    }
    add_skipped(recording, recording->name, out);
}

void nkb_explain_too_few(const nkb_recording *recording, nkb_buffer *out) {
    nkb_buffer_print(out,
                     "%s: There are too few hits to fit. %zu can be used, and a fit needs %d. Record about 300 hits of "
                     "different kinds.\n",
                     recording->name, recording->count, NKB_FEWEST_FIT_HITS);
    add_skipped(recording, recording->name, out);
}
