/* Recovers a server's knockback settings from recorded hits and the packets that it sent for them. Keep the hits for
 * which nkb_fit_use_of gives NKB_FIT_USABLE, and solve:
 *
 *     nkb_fit_result result;
 *     if (nkb_fit_solve(observations, count, &result) == NKB_OK && result.fits) {
 *         puts(nkb_algorithm_name(result.settings.algorithm));
 *     }
 *
 * It tries every algorithm, and tolerates some outliers. The same hits in the same order give the same answer.
 * Errors are in packet units (vector.h). docs/dev/tuning.md has the method. */
#ifndef NKB_FIT_H
#define NKB_FIT_H

#include <stddef.h>

#include "nkb/hit.h"

enum {
    NKB_FEWEST_FIT_HITS = 20,     /* the minimum number of observations */
    NKB_LEAST_FIT_PERCENT = 85,   /* settings fit if at least this percentage of the hits is within one packet unit */
    NKB_MIN_GUESSED_PERCENT = 30, /* the same percentage for hits with `is_velocity_guessed` */
};

/* One recorded hit. Only `hit` and `packet` are needed; leave the rest 0. */
typedef struct nkb_observation {
    nkb_hit hit;
    nkb_packet packet; /* what the server sent to the victim */
    size_t line;       /* yours, to find the hit again after nkb_fit_solve has reordered them */
    /* For a recording with rounded numbers: how far the rounding can move the packet's x, y and z, in packet units.
     * 0 for exact numbers. That axis's errors are divided by 1 + this. */
    float rounding[3];
    bool is_velocity_guessed; /* the victim's velocity was not recorded, and is assumed to be a standing player's */
} nkb_observation;

/* Whether a hit can be fitted, and if not, why. */
typedef enum nkb_fit_use {
    NKB_FIT_USABLE,
    NKB_FIT_MOB,        /* by or on a mob: such hits have no keys of their own, and servers often leave them alone */
    NKB_FIT_SAME_SPOT,  /* both were on one spot, or the shot was vertical, so the direction may be random */
    NKB_FIT_ABSURD,     /* not a valid hit, or its distances and speeds add up to a million or more */
    NKB_FIT_OTHER_PUSH, /* an area push, or the victim's own projectile */
    NKB_FIT_USE_COUNT,
} nkb_fit_use;

/* Which hits to record next, to tell two profiles apart. */
typedef struct nkb_fit_advice {
    const char *hits; /* static English text, such as "sprint hits"; NULL if no typical hit would */
    double distance;  /* from attacker to victim, in blocks; 0 for any */
} nkb_fit_advice;

/* A "doubt" is a key that the hits do not determine: another value fits too, perhaps with other keys changed. */
typedef struct nkb_fit_doubt {
    nkb_key key;
    double within; /* no value farther than this from the fitted one was found to fit; infinite if a limit fits */
    nkb_fit_advice advice;
} nkb_fit_doubt;

/* How well settings match a set of hits. */
typedef struct nkb_fit_errors {
    size_t count; /* hits in the set */
    size_t close; /* those within one packet unit on every axis */
    int worst;    /* the largest error on any axis, in packet units */
} nkb_fit_errors;

/* Plain data, with nothing to free. */
typedef struct nkb_fit_result {
    nkb_settings settings;   /* the best found, with defaults and short decimals where those match too */
    bool fits;               /* enough hits match; if not, there are no doubts or rivals */
    nkb_fit_errors held_out; /* on a random fifth of the hits, which the fit had not seen */
    bool was_refitted;       /* the settings changed after `held_out` was measured, when all the hits were used */
    nkb_fit_doubt doubts[NKB_KEY_COUNT]; /* the first `doubt_count` are filled in */
    size_t doubt_count;
    bool is_rival[NKB_SERVER];                /* indexed by nkb_algorithm: that other algorithm fits as well */
    nkb_fit_advice against_rival[NKB_SERVER]; /* for each rival, the hits that would decide */
} nkb_fit_result;

/* Accepts any hit, valid or not. */
nkb_fit_use nkb_fit_use_of(const nkb_hit *hit);

/* Fits settings to the observations, and reorders the array. It can take seconds, so keep it off a server's main
 * thread. NKB_OK does not mean that the settings fit: check `fits`. Returns NKB_INVALID for fewer than
 * NKB_FEWEST_FIT_HITS observations or for one that is not usable, or NKB_NO_MEMORY. Nothing is changed then. */
nkb_status nkb_fit_solve(nkb_observation *observations, size_t count, nkb_fit_result *result);

/* How far the profile's packet is from the observed one, in whole packet units: the larger of the x and z errors,
 * and the y error. A server's roll for knockback resistance is not recorded, so the closer outcome counts. A hit
 * that the profile refuses counts as a packet at the positive limit on every axis. */
nkb_pair nkb_fit_error(const nkb_profile *profile, const nkb_observation *observation);

#endif
