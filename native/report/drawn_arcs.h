/* A victim's flight path, for the plugin to draw and to play. It is made only for a request from chat. */
#ifndef NKB_DRAWN_ARCS_H
#define NKB_DRAWN_ARCS_H

#include "nkb/slide.h"
#include "query.h"

enum {
    NKB_MAX_ARC_STEPS = 400
};

/* Away from the attacker and upwards: a position in blocks, or a velocity in blocks a tick. */
typedef struct nkb_arc_step {
    int32_t tick;
    double out, up;
} nkb_arc_step;

typedef struct nkb_arc_steps {
    nkb_arc_step at[NKB_MAX_ARC_STEPS];
    size_t count;
} nkb_arc_steps;

typedef struct nkb_arc {
    const char *profile;
    double slide, height;
    int32_t ticks;        /* until the victim stops */
    double turn;          /* the degrees by which the push is not straight */
    nkb_arc_steps pushes; /* the velocity packets */
    nkb_arc_steps points; /* the position after each tick */
    struct nkb_arc *next;
} nkb_arc;

/* The hit, `hits` times over. `packet` is the first one's, and `slide` is the result of them all. */
void nkb_add_arc(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit, int32_t hits,
                 const nkb_victim *victim, nkb_packet packet, const nkb_slide *slide);

/* A normal hit's, then a sprint hit's. */
void nkb_add_usual_arcs(nkb_request *request, const nkb_named_profile *profile, const nkb_victim *victim);

#endif
