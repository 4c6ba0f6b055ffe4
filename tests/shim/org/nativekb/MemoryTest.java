package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nativekb.bridge.Engine;
import org.nativekb.host.Bot;

class MemoryTest extends HostedTest {
    /** Leaves with a click waiting on them and one of their own, an assignment and a last hit. */
    private WeakReference<Bot> visit(int round) {
        Bot visitor = host.join(2);
        visitor.world = "duel" + round % 50;
        host.kb("assign " + visitor.name + " p");
        attacker.click(visitor);
        visitor.click(attacker);
        host.run(1);
        attacker.click(visitor);
        visitor.click(attacker);
        host.run(1);
        assertEquals(1, visitor.packets.size());
        host.quit(visitor);
        host.run(10);
        if (round % 100 == 0) {
            host.kb("reload");
        }
        return new WeakReference<>(visitor);
    }

    @Test
    void aThousandVisitsLeaveNothingBehind() {
        long before = Engine.liveHandles();
        host.enable("default-profile: p\nprofiles: {p: {extends: mmc, attack-buffer: 9, hit-delay: 18}}");
        List<WeakReference<Bot>> visitors = new ArrayList<>();
        for (int round = 0; round < 1000; round++) {
            visitors.add(visit(round));
        }
        // The server itself remembers who hit them last.
        attacker.lastDamageCause = null;
        System.gc();
        assertEquals(0, visitors.stream().filter(visitor -> visitor.get() != null).count());
        assertTrue(Engine.liveHandles() > before && Engine.liveHandles() - before <= 1 + 51);
        host.disable();
        assertEquals(before, Engine.liveHandles());
    }
}
