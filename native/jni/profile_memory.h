/* The direct memory of a Profile.java. Java holds its lock during each call. */
#ifndef NKB_PROFILE_MEMORY_H
#define NKB_PROFILE_MEMORY_H

#include "nkb/profile.h"
#include "org_nativekb_bridge_HitData.h"

typedef struct profile_memory {
    double hit[org_nativekb_bridge_HitData_SIZE];
    nkb_profile profile;
} profile_memory;

#endif
