/* Runs during the build: writes the table behind game_sine.h, so that the library has nothing to initialise. */
#include <stdio.h>

#include "math/game_sine.h"
#include "math/sine.h"

static double sine_of_step(int step) {
    return (float)nkb_rotation_of(step * NKB_PI * 2 / NKB_TURN_STEPS).sine;
}

int main(void) {
    printf("#include \"math/game_sine.h\"\nconst float nkb_sine_slots[NKB_SINE_SLOTS] = {\n");
    for (int step = 0; step <= NKB_QUARTER_STEPS; step++) {
        printf("%aF,\n", sine_of_step(step));
    }
    printf("%aF};\n", -sine_of_step(NKB_HALF_STEPS));
    return fflush(stdout) == 0 ? 0 : 1;
}
