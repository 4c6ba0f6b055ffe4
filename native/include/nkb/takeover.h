/* Replacing the velocity that a running server is about to send, but only while it is what the server made of the
 * hit. */
#ifndef NKB_TAKEOVER_H
#define NKB_TAKEOVER_H

#include "nkb/combat.h"
#include "nkb/hit.h"
#include "nkb/ping.h"

typedef enum nkb_delivery {
    /* Sent from inside a player's attack, and no other plugin can have run since the inputs were read. The velocity is
     * the server's whatever its formula, so this is how forks are taken over. */
    NKB_MELEE_WATCHED,
    /* The same, but another plugin may have run. Only the stock formula's result is known as the server's. */
    NKB_MELEE_UNWATCHED,
    /* Sent later: a projectile, a mob's hit or a hit on one, or a plugin's damage call. Only the stock formula's result
     * is known as the server's, either fresh or after one step of the server's physics. */
    NKB_DEFERRED,
    /* As deferred, but the victim's resistance made the server send nothing. */
    NKB_UNSENT,
} nkb_delivery;

typedef struct nkb_server_hit {
    nkb_hit hit; /* `sprinting` is not read */
    nkb_vector outgoing;
    nkb_delivery delivery;
    nkb_sprint sprint;
    bool is_modern;        /* the server is 1.9 or later */
    nkb_forecast forecast; /* the profile starts from its prediction, if it has one */
} nkb_server_hit;

typedef enum nkb_verdict {
    NKB_TAKEN,
    NKB_NOT_COVERED,
    NKB_NOT_RECOGNISED, /* the outgoing velocity is not known to be the server's */
    NKB_RESISTED,       /* and the profile lets the server's resistance stand */
    NKB_NOT_FINITE,
} nkb_verdict;

/* A hit's velocity on its way through the profile. */
typedef struct nkb_course {
    nkb_vector after_first, after_second;
    nkb_vector trimmed; /* by resistance, the height limit and the bounds */
} nkb_course;

typedef struct nkb_takeover {
    nkb_course course; /* read it with nkb_course_of */
    nkb_vector sent;   /* finite and within the packet's range, and after the server's step if it took one */
    double resistance; /* that gives the same result again: a chance is 0 or 1, as the server rolled it */
    int32_t level;     /* that counted: 0 for a plugin's damage call */
    bool sprinted;
    bool had_first_stage;
    bool is_plain; /* the second stage's velocity was sent as it was */
} nkb_takeover;

/* A plain hit stores it only once, because the return from a JNI call waits for every store. */
static inline nkb_course nkb_course_of(const nkb_takeover *result) {
    return result->is_plain ? (nkb_course){result->course.after_first, result->sent, result->sent} : result->course;
}

/* The result is unspecified unless the verdict is NKB_TAKEN. */
nkb_verdict nkb_take_over(const nkb_profile *profile, const nkb_server_hit *server, nkb_takeover *result);

#endif
