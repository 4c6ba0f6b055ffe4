/* Works out a profile from hits and the packets that a server sent for them. The same hits give the same answer. */
#ifndef NKB_FIT_H
#define NKB_FIT_H

#include <stddef.h>

#include "nkb/hit.h"

enum {
    NKB_FEWEST_FIT_HITS = 20,
    NKB_LEAST_FIT_PERCENT = 85,   /* of the hits must be within one packet unit */
    NKB_MIN_GUESSED_PERCENT = 30, /* the same for hits whose victim is only assumed to stand still */
};

typedef struct nkb_observation {
    nkb_hit hit;
    nkb_packet packet;
    size_t line; /* the caller's own */
    /* How far rounding in the hit's numbers can move the packet's x, y and z, in packet units; 0 for exact numbers.
     * That axis's errors then count in units of 1 + this. */
    float rounding[3];
    bool is_velocity_guessed;
} nkb_observation;

typedef enum nkb_fit_use {
    NKB_FIT_USABLE,
    NKB_FIT_MOB,        /* which has no values of its own, and often keeps the server's */
    NKB_FIT_SAME_SPOT,  /* the server drew the direction */
    NKB_FIT_ABSURD,     /* numbers that no game reaches */
    NKB_FIT_OTHER_PUSH, /* an area push, or the victim's own projectile */
    NKB_FIT_USE_COUNT,
} nkb_fit_use;

/* Hits that would tell two profiles apart. */
typedef struct nkb_fit_advice {
    const char *hits; /* such as "sprint hits"; NULL if none would */
    double distance;  /* 0 for any */
} nkb_fit_advice;

/* Another value of the key fits as well, if need be with other keys changed to make up for it. */
typedef struct nkb_fit_doubt {
    nkb_key key;
    double within; /* no value farther off was found to fit */
    nkb_fit_advice advice;
} nkb_fit_doubt;

typedef struct nkb_fit_errors {
    size_t count;
    size_t close; /* within one packet unit on every axis */
    int worst;
} nkb_fit_errors;

typedef struct nkb_fit_result {
    nkb_settings settings;
    bool fits; /* otherwise the settings are the nearest found, and there are no doubts or rivals */
    nkb_fit_errors held_out;
    bool was_refitted; /* after `held_out` was measured, to all the hits */
    nkb_fit_doubt doubts[NKB_KEY_COUNT];
    size_t doubt_count;
    bool is_rival[NKB_SERVER]; /* by algorithm: it fits as well */
    nkb_fit_advice against_rival[NKB_SERVER];
} nkb_fit_result;

nkb_fit_use nkb_fit_use_of(const nkb_hit *hit);

/* Reorders the observations. NKB_INVALID if they are too few, or one is not usable. */
nkb_status nkb_fit_solve(nkb_observation *observations, size_t count, nkb_fit_result *result);

/* How far the profile's packet is from the observed one, along the ground and upwards, in packet units. A server's roll
 * for knockback resistance is not recorded, so the nearer outcome counts. */
nkb_pair nkb_fit_error(const nkb_profile *profile, const nkb_observation *observation);

#endif
