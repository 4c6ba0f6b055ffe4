package org.nativekb.modern.game;

import java.util.concurrent.ThreadLocalRandom;

/** From 1.19 an entity has this in place of Java's Random. */
public interface RandomSource {
    float nextFloat();

    final class Legacy implements RandomSource {
        @Override
        public float nextFloat() {
            return ThreadLocalRandom.current().nextFloat();
        }
    }
}
