package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.host.Bot;

class ApiTest extends HostedTest {
    private static void runTool(String name, String... arguments) {
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments));
    }

    private JavaPlugin enableExample(Path classes) throws Exception {
        runTool("javac", "--release", "8", "-Xlint:all,-options,-path", "-Werror", "-proc:none", "-d",
                classes.toString(), "-cp", System.getProperty("java.class.path"),
                "examples/duels/src/org/example/duels/DuelsPlugin.java");
        JavaPlugin duels = (JavaPlugin) new URLClassLoader(new URL[] {classes.toUri().toURL()})
                .loadClass("org.example.duels.DuelsPlugin").getConstructor().newInstance();
        duels.attach(host, new PluginDescriptionFile("Duels", "1"), null, host.console);
        duels.onEnable();
        return duels;
    }

    @Test
    void twoDuelsInOneWorldHaveTheirOwnProfiles(@TempDir Path classes) throws Exception {
        host.enable(CUSTOM.replace("default-profile: custom", "default-profile: vanilla"));
        JavaPlugin duels = enableExample(classes);
        Bot duellist = host.join(2);
        Bot bystander = host.join(2);
        assertContains(host.kb("assign vic MMC"), "Assigned profile mmc to Vic");
        duels.getCommand("duel").getExecutor().onCommand(host.console, null, "duel",
                new String[] {"custom", duellist.name});
        assertContains(host.console.read(), "duels with custom");
        assertHitGives(MMC_PLAIN);
        assertEquals(List.of(CUSTOM_PLAIN), host.hit(attacker, duellist));
        assertEquals(List.of(VANILLA_PLAIN), host.hit(attacker, bystander));

        duellist.blocking = true;
        assertEquals(List.of("0,2000,5000"), host.hit(attacker, duellist));
        assertContains(host.kb("why " + duellist.name), "Duels changed the profile's knockback");
        host.events.fire(new PlayerDeathEvent(duellist));
        host.kb("clear Vic");
        assertHitGives(VANILLA_PLAIN);
        assertEquals(List.of(VANILLA_PLAIN), host.hit(attacker, duellist));
    }

    @Test
    void anAssignmentFollowsEditsAndEndsWhenThePlayerLeaves() {
        host.enable(CUSTOM.replace("default-profile: custom", ""));
        service().assign(victim, "CUSTOM");
        host.kb("set custom horizontal 2");
        assertHitGives("0,2000,16000");
        assertEquals("assigned to the player", service().getAppliedProfile(victim).getRule());
        host.kb("delete custom");
        assertHitGives(VANILLA_PLAIN);
        assertEquals("server", service().getAppliedProfile(victim).getName());
        host.quit(victim);
        service().assign(victim, "mmc");
        assertEquals(Optional.empty(), service().getAssignment(host.join(victim)));
        assertFalse(service().clear(victim));
        assertContains(assertThrows(IllegalArgumentException.class, () -> service().assign(victim, "mcc")), "'mmc'");
    }

    @Test
    void anAssignmentFromAnEarlierJoinListenerHoldsAndBringsItsBuffer() {
        host.events.on(PlayerJoinEvent.class, EventPriority.LOWEST, join -> service().assign(join.getPlayer(), "mmc"));
        host.enable();
        Bot newcomer = host.join(2);
        attacker.click(newcomer);
        host.run(9);
        attacker.click(newcomer);
        host.run(2);
        assertEquals(List.of(MMC_PLAIN, MMC_PLAIN), newcomer.packets);
    }

    @Test
    void aVetoGivesTheServersKnockback() {
        host.enable(CUSTOM);
        host.events.on(KnockbackEvent.class, EventPriority.NORMAL, event -> {
            assertEquals(List.of(victim, attacker, "custom"),
                    List.of(event.getVictim(), event.getSource(), event.getProfile().getName()));
            event.setCancelled(true);
        });
        assertHitGives(VANILLA_PLAIN);
        assertContains(host.kb("why Vic"), "OtherPlugin cancelled the profile");
    }

    @Test
    void aListenerCannotSendWhatNoPacketHolds() {
        host.enable(CUSTOM);
        host.events.on(KnockbackEvent.class, EventPriority.NORMAL, event -> {
            assertThrows(IllegalArgumentException.class, () -> event.setVelocity(new Vector(Double.NaN, 0, 0)));
            event.setVelocity(new Vector(100, 0, 0));
            assertEquals(3.9, event.getVelocity().getX());
            host.kb("reload");
        });
        assertHitGives("31200,0,0");
    }
}
