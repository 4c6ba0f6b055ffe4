#include "key_cases.h"

#include "support.h"

void check_key_case(const key_case *row, double tolerance) {
    nkb_profile profile = profile_from(row->keys);
    bool is_refused = isnan(row->expected.x);
    nkb_hit_result result;
    ck_assert_int_eq(nkb_hit_compute(&profile, &row->hit, &result), is_refused ? NKB_INVALID : NKB_OK);
    if (!is_refused) {
        ck_assert_double_eq_tol(result.velocity.x, row->expected.x, tolerance);
        ck_assert_double_eq_tol(result.velocity.y, row->expected.y, tolerance);
        ck_assert_double_eq_tol(result.velocity.z, row->expected.z, tolerance);
    }
}
