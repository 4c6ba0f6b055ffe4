/* Replacing the velocity that a running server is about to send, but only while it is what the server made of the
 * hit. */
#ifndef NKB_TAKEOVER_H
#define NKB_TAKEOVER_H

#include "nkb/hit.h"

typedef enum nkb_delivery {
    /* Sent from inside the attack, and no other plugin can have run since the inputs were read. The velocity is the
     * server's whatever its formula, so this is how forks are taken over. */
    NKB_MELEE_WATCHED,
    /* Sent from inside the attack, but another plugin may have run. Only vanilla's result is known as the server's. */
    NKB_MELEE_UNWATCHED,
    /* Sent later in the tick: a plugin's damage call, which has no second stage. Only vanilla's first stage is known
     * as the server's, either fresh or after one step of the server's physics. */
    NKB_DEFERRED,
} nkb_delivery;

typedef struct nkb_server_hit {
    nkb_hit hit; /* `sprinting` is the server's state. The server has already rolled the resistance: leave it 0. */
    nkb_vector outgoing;
    nkb_delivery delivery;
    bool sprint_flag;
} nkb_server_hit;

/* False, leaving the replacement unspecified, when the outgoing velocity is to stay.
 * Otherwise the replacement is finite and within the packet's range. */
bool nkb_take_over(const nkb_profile *profile, const nkb_server_hit *server, nkb_vector *replacement);

#endif
