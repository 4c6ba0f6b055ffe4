/* The method of the KnockbackSync plugin, as a baseline. Written from a description of it, and never compared with the
 * plugin itself. */
#ifndef KNOCKBACK_SYNC_H
#define KNOCKBACK_SYNC_H

#include <stdbool.h>

typedef struct sync_hit {
    double lift;                /* the vertical velocity that is about to be sent */
    double height;              /* above the ground, as the server has it */
    double ping, previous_ping; /* its last two samples, in milliseconds */
    int no_damage_ticks;
    bool is_sprint_hit;
    bool syncs_off_ground; /* a setting, on by default */
} sync_hit;

/* The vertical velocity to send. */
double knockback_sync_lift(const sync_hit *hit);

#endif
