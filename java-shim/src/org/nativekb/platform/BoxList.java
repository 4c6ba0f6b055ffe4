package org.nativekb.platform;

import java.util.Arrays;
import org.nativekb.bridge.MovementHistory;

/** Boxes of six numbers, one after another: the low corner, then the high one. */
final class BoxList {
    private static final int USUAL_BOXES = 16;

    private double[] numbers = new double[USUAL_BOXES * MovementHistory.BOX_LENGTH];
    private int count;

    void add(double number) {
        if (count == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * count);
        }
        numbers[count++] = number;
    }

    void addBlock(int x, int y, int z) {
        for (int offset = 0; offset <= 1; offset++) {
            add(x + offset);
            add(y + offset);
            add(z + offset);
        }
    }

    double[] toArray() {
        return Arrays.copyOf(numbers, count);
    }
}
