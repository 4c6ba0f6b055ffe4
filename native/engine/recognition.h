/* Works out what an unmodified server did to get its outgoing velocity, if it is the server's at all. */
#ifndef NKB_RECOGNITION_H
#define NKB_RECOGNITION_H

#include "stages.h"

typedef struct nkb_recognition {
    nkb_stages stages;
    float drag;          /* of the server's physics step; 0 if it took none */
    nkb_offset steering; /* what a mob's own movement added in that step */
} nkb_recognition;

bool nkb_recognise(const nkb_server_hit *server, nkb_recognition *found);

nkb_vector nkb_after_physics_step(const nkb_server_hit *server, nkb_vector velocity, float drag);

#endif
