#include "pick_rows.h"

#include "math/random.h"

nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_objective *objective, const nkb_settings *settings,
                       double max_error, size_t count) {
    nkb_rows rows = objective->rows;
    nkb_rows picked = {work->picked, 0};
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) == NKB_OK) {
        size_t missed = 0;
        size_t wanted = 1 + (size_t)(nkb_random_bits(&work->random) % (count / 2));
        for (size_t row = 0; row < rows.count; row++) {
            if (nkb_fit_row_error(objective, &profile, &rows.items[row]) <= max_error) {
                continue;
            }
            /* Reservoir sampling, which also shuffles. */
            size_t place = (size_t)(nkb_random_bits(&work->random) % ++missed);
            if (picked.count < wanted) {
                picked.items[picked.count++] = picked.items[place];
            }
            if (place < wanted) {
                picked.items[place] = rows.items[row];
            }
        }
    }
    while (picked.count < count && rows.count > 0) {
        picked.items[picked.count++] = rows.items[nkb_random_bits(&work->random) % rows.count];
    }
    return picked;
}
