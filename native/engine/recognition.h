/* Works out what an unmodified server did to get its outgoing velocity, if it is the server's at all. */
#ifndef NKB_RECOGNITION_H
#define NKB_RECOGNITION_H

#include "stages.h"

/* One tick of the server's own physics. */
typedef struct nkb_step {
    float drag; /* 0 for no step */
    bool in_water;
    double sinking;     /* in water */
    nkb_vector stopped; /* on each axis, a speed that a block is known to stop; else 0 */
} nkb_step;

typedef struct nkb_recognition {
    nkb_stages stages;
    nkb_step step;
    nkb_offset steering; /* what a mob's own movement added in that step */
} nkb_recognition;

bool nkb_recognise(const nkb_server_hit *server, nkb_recognition *found);

nkb_vector nkb_after_physics_step(const nkb_server_hit *server, nkb_vector velocity, const nkb_step *step);

#endif
