package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.nativekb.family.Family.FOLIA;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.plugin.IllegalPluginAccessException;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.family.On;
import org.nativekb.modern.Arrow;

/** The stand-in's schedulers refuse what the real ones refuse, or a test could not catch the plugin doing it. */
@On(FOLIA)
class SchedulersTest extends FamilyHosted {
    private final List<String> story = new ArrayList<>();
    private JavaPlugin other;

    @BeforeEach
    void enableOtherPlugin() {
        host.events.enablePlugin("Other", "1");
        other = (JavaPlugin) host.events.getPlugin("Other");
    }

    @Test
    @On
    void bukkitsSchedulerRefusesADisabledPlugin() {
        other.markDisabled();
        assertThrows(IllegalPluginAccessException.class, () -> host.getScheduler().runTask(other, story::clear));
        assertThrows(IllegalPluginAccessException.class,
                () -> host.getScheduler().runTaskAsynchronously(other, story::clear));
    }

    @Test
    void foliasSchedulersRefuseADisabledPluginAndDropItsTasks() {
        victim.getScheduler().run(other, task -> story.add("ran"), () -> story.add("retired"));
        other.markDisabled();
        assertThrows(IllegalPluginAccessException.class, () -> victim.getScheduler().run(other, task -> { }, null));
        assertThrows(IllegalPluginAccessException.class,
                () -> host.getGlobalRegionScheduler().execute(other, story::clear));
        assertThrows(IllegalPluginAccessException.class, () -> host.getAsyncScheduler().runNow(other, task -> { }));
        host.run(1);
        assertEquals(List.of(), story);
    }

    @Test
    void foliaRefusesBukkitsScheduler() {
        assertThrows(UnsupportedOperationException.class, () -> host.getScheduler().runTask(other, story::clear));
    }

    @Test
    void aPlayersPacketsWaitAmongTheirTasksAndBehindTheRegions() {
        victim.getScheduler().run(other, task -> story.add("first"), null);
        victim.sendAction(() -> story.add("packet"));
        victim.getScheduler().run(other, task -> story.add("last"), null);
        host.getRegionScheduler().execute(other, victim.getLocation(), () -> story.add("region"));
        host.run(1);
        assertEquals(List.of("region", "first", "packet", "last"), story);
    }

    @Test
    void aPlayerWhoLeavesRetiresTheirTasksAndTakesNoMore() {
        victim.getScheduler().run(other, task -> story.add("ran"), () -> story.add("retired"));
        host.quit(victim);
        assertNull(victim.getScheduler().run(other, task -> story.add("ran"), () -> story.add("too late")));
        host.run(1);
        assertEquals(List.of("retired"), story);
    }

    @Test
    @On
    void thePluginStopsInTheMiddleOfAFightAndStartsAgain() {
        host.enable("default-profile: mmc");
        attacker.click(victim);
        host.run(9);
        attacker.click(victim);
        host.amongEntities(() -> host.game.land(new Arrow(victim, 0), attacker));
        host.run(1);
        host.disable();
        host.run(30);
        assertEquals(0, host.getScheduler().waiting());
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
    }
}
