package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_16;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_16;
import static org.nativekb.family.Family.SPIGOT_1_21;
import static org.nativekb.family.Family.SPIGOT_1_8;

import java.util.List;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.junit.jupiter.api.Test;
import org.nativekb.family.On;
import org.nativekb.modern.Arrow;

/** A player who runs along with their own arrow. */
@On({PAPER_26_3, PAPER, FOLIA, PAPER_1_20, PAPER_1_19})
class BowBoostTest extends FamilyHosted {
    private static final String BOOST = CUSTOM + "    self-direction: facing\n    bow-boost: on\n";

    private List<String> meetOwnArrowAfter(int ticks) {
        Arrow arrow = new Arrow(victim, 0);
        victim.packets.clear();
        host.entities.add(arrow);
        host.amongPackets(() -> host.events.fire(new ProjectileLaunchEvent(arrow)));
        host.run(ticks - 1);
        host.amongEntities(() -> game().meetShooter(arrow));
        host.run(20);
        return victim.packets;
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, PAPER_1_20, PAPER_1_19, PAPER_1_12, SPIGOT_1_8})
    void theArrowHitsItsShooterFromItsFifthTick() {
        host.enable(BOOST);
        assertEquals(List.of(), meetOwnArrowAfter(4));
        assertEquals(List.of(CUSTOM_PLAIN), meetOwnArrowAfter(5));
        assertEquals(List.of(), warnings());
    }

    @Test
    void aPlayerWithAnotherProfileIsSpared() {
        host.enable(BOOST);
        service().assign(victim, "vanilla");
        assertEquals(List.of(), meetOwnArrowAfter(8));
    }

    @Test
    @On({SPIGOT_1_21, PAPER_1_16, SPIGOT_1_16})
    void aServerThatCannotDoItGetsOneWarning() {
        host.enable(BOOST);
        assertEquals(List.of(), meetOwnArrowAfter(8));
        List<String> warnings = warnings();
        assertEquals(1, warnings.size());
        assertContains(warnings, "'bow-boost: on' cannot work on this server");
    }
}
