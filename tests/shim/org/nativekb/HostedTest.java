package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.api.KnockbackService;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Shot;

/** A host with two players, the victim standing 2 blocks ahead of the attacker. The plugin is not enabled yet. */
abstract class HostedTest {
    static final String VANILLA_PLAIN = "0,2886,3200";
    static final String VANILLA_SPRINT = "0,3686,7200";
    static final String MMC_PLAIN = "0,2897,4240";
    static final String MMC_SPRINT = "0,2897,7067";

    /** Its packets are round numbers that no other source gives. */
    static final String CUSTOM = "default-profile: custom\nprofiles:\n  custom:\n    friction: 0\n"
            + "    horizontal: 1.25\n    vertical: 0.25\n    horizontal-extra: 1\n    vertical-extra: 0.5\n";
    static final String CUSTOM_PLAIN = "0,2000,10000";
    static final String CUSTOM_SPRINT = "0,6000,18000";
    static final String BROKEN = CUSTOM + "    verticle: 1\n";

    Host host;
    Bot attacker;
    Bot victim;

    @BeforeEach
    void start(@TempDir Path folder) {
        host = newHost(folder);
        attacker = host.join(0);
        victim = host.join(2);
        victim.name = "Vic";
    }

    Host newHost(Path folder) {
        return new Host(folder);
    }

    @AfterEach
    void stop() {
        host.close();
    }

    String readConfig() throws IOException {
        return Files.readString(host.folder.resolve("knockback.yml"));
    }

    KnockbackService service() {
        return host.load(KnockbackService.class);
    }

    String profileOf(Bot player) {
        return service().getAppliedProfile(player).getName();
    }

    void assertHitGives(String... packets) {
        assertEquals(List.of(packets), host.hit(attacker, victim));
    }

    /** Lets the shot land in the next tick, waits out the window, and expects these packets. */
    void assertShotGives(Shot shot, String... packets) {
        victim.packets.clear();
        host.amongEntities(() -> host.game.land(shot, victim));
        host.run(20);
        assertEquals(List.of(packets), victim.packets);
    }

    /** The same for anything that another plugin does in a task. */
    void assertTaskGives(Runnable task, String... packets) {
        victim.packets.clear();
        host.getScheduler().runTask(null, task);
        host.run(20);
        assertEquals(List.of(packets), victim.packets);
    }

    void assertWhySays(String cause) {
        assertContains(host.kb("why Vic"), cause);
    }

    /** The warnings on the console since it was last read. */
    List<String> warnings() {
        return host.console.read().lines().filter(line -> line.startsWith("WARNING")).toList();
    }

    static void assertContains(Object text, String part) {
        assertTrue(text.toString().contains(part), () -> "'" + part + "' is not in: " + text);
    }
}
