/* A query's answer that is a knockback.yml with one new profile. /kb merges it into the live file. */
#ifndef NKB_PROPOSAL_H
#define NKB_PROPOSAL_H

#include "query.h"

#define NKB_NAME_OPTION(usual)                                                                                         \
    { "name", "NAME", "the name of the new profile (default " usual ")" }

/* `base` may be NULL. The profile extends it only where the answer can count on it being there. */
nkb_outcome nkb_propose(nkb_request *request, const char *usual_name, const char *description,
                        const nkb_settings *settings, const nkb_named_profile *base);

#endif
