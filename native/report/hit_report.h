/* One hit on a victim who stands straight ahead of the attacker, along +z. */
#ifndef NKB_HIT_REPORT_H
#define NKB_HIT_REPORT_H

#include "nkb/config.h"

typedef struct nkb_hit_question {
    double distance;
    bool sprint;
    int32_t knockback_level;
} nkb_hit_question;

nkb_status nkb_report_hit(const nkb_named_profile *profile, const nkb_hit_question *question, bool as_json,
                          nkb_buffer *out);

#endif
