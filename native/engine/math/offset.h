/* Horizontal vectors. */
#ifndef NKB_OFFSET_H
#define NKB_OFFSET_H

#include "sine.h"

/* A horizontal displacement or direction. A push's offset points from the victim to its source. */
typedef struct nkb_offset {
    double x, z;
} nkb_offset;

static inline double nkb_squared_length(nkb_offset offset) {
    return offset.x * offset.x + offset.z * offset.z;
}

/* The unit vector opposite to an offset that is not zero. */
static inline nkb_offset nkb_direction_away(nkb_offset offset) {
    double distance = sqrt(nkb_squared_length(offset));
    return (nkb_offset){-offset.x / distance, -offset.z / distance};
}

/* The unit vector for a yaw, from the exact sine and not the game's table. */
static inline nkb_offset nkb_direction_of_yaw(double degrees) {
    nkb_rotation yaw = nkb_rotation_of(degrees / 180 * NKB_PI);
    return (nkb_offset){-yaw.sine, yaw.cosine};
}

#endif
