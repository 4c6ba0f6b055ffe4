package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.host.Shot;

class DiagnosisTest extends HostedTest {
    private Path recording() throws IOException {
        host.disable();
        try (Stream<Path> files = Files.list(host.folder.resolve("recordings"))) {
            return files.findFirst().orElseThrow();
        }
    }

    private String verify(String profile, Path csv) throws IOException {
        String nkb = Path.of(System.getProperty("plugin.jar")).resolveSibling("nkb").toString();
        Process process = new ProcessBuilder(nkb, "replay", "--verify", "--profile", profile, "--config",
                host.folder.resolve("knockback.yml").toString(), csv.toString()).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes()).trim();
    }

    @Test
    void whyGivesTheRuleEachShareAndThePacketEvenAfterAnEdit() {
        host.enable("profiles: {p: {vertical-max: 0.25}}\narenas: {pit: {world: world, profile: p}}");
        assertEquals("Vic has not been hit since joining.", host.kb("why Vic"));
        attacker.sendSprint(true);
        assertHitGives("0,2000,7200");
        host.kb("unbind pit");
        assertEquals(List.of("Profile p: arena pit (knockback.yml:2): world world",
                "Hit: player, sprinting, from 2.00 blocks; victim on the ground",
                "Velocity before: 0.0000, -0.0784, 0.0000",
                "Base knockback, with friction: added 0.0000, 0.4392, 0.4000",
                "Extra knockback: added 0.0000, 0.1000, 0.5000",
                "Resistance, height limit, minimum and maximum: added 0.0000, -0.2108, 0.0000",
                "Sent: 0.0000, 0.2500, 0.9000 (packet 0, 2000, 7200)"), host.kb("why vic").lines().skip(1).toList());
        assertHitGives(VANILLA_PLAIN);
        assertContains(host.kb("why Vic"), "uses the server's own knockback for this kind of hit.\nSent: ");
        assertContains(host.kb("why Nobody"), "No player named Nobody");
    }

    @Test
    void whyNamesThePluginThatInterfered() {
        host.enable(CUSTOM);
        host.events.on(PlayerVelocityEvent.class, EventPriority.HIGH, any -> victim.setVelocity(new Vector(1, 0, 0)));
        assertHitGives("8000,0,0");
        assertContains(host.kb("why Vic"), "OtherPlugin changed the velocity.\nSent: 1.0000, 0.0000, 0.0000");
        host.events.on(PlayerVelocityEvent.class, EventPriority.HIGHEST, any -> any.setCancelled(true));
        assertHitGives();
        assertContains(host.kb("why Vic"), "OtherPlugin cancelled the velocity event.\nSent: nothing");
        host.events.on(EntityDamageEvent.class, EventPriority.LOW, any -> any.setCancelled(true));
        host.run(1);
        assertHitGives();
        assertContains(host.kb("why Vic"), "OtherPlugin cancelled the damage.");
    }

    @Test
    void whySaysWhenTheServerSentNothing() {
        host.enable(CUSTOM);
        victim.resistance = 1;
        assertHitGives();
        assertContains(host.kb("why Vic"), "resistance stopped the hit");
        victim.setNoDamageTicks(20);
        attacker.attackDamage = 5;
        assertHitGives();
        assertContains(host.kb("why Vic"), "After this hit, 1 hit came too soon");
    }

    @Test
    void aRecordingReplaysBitForBitAndNamesNoPlayer() throws IOException {
        host.enable("default-profile: =p\nprofiles: {=p: {extends: mmc, horizontal-spread: 0.1, resistance: scale, "
                + "air-vertical: 0.2, height-limit: 1, projectiles: profile}}");
        assertContains(host.kb("record start =P"), "Recording to ");
        assertContains(host.kb("record start"), "A recording is already running");
        for (int i = 0; i < 12; i++) {
            attacker.sendSprint(i % 3 == 0);
            victim.onGround = i % 2 == 0;
            victim.y = 64 + i / 5;
            victim.resistance = i % 4 * 0.25;
            host.hit(attacker, victim);
        }
        Shot arrow = new Shot(EntityType.ARROW, attacker);
        arrow.punch = 2;
        host.game.land(arrow, victim);
        host.run(20);
        host.kb("assign Vic kohi");
        host.hit(attacker, victim);
        Path csv = recording();
        assertContains(host.console.read(), "Recorded 13 hits");
        assertEquals("13 of 13 hits match bit for bit", verify("=p", csv));
        assertFalse(Files.readString(csv).matches("(?s).*(Vic|Bot|\n=).*"));
    }

    @Test
    void underTheServerProfileARecordingHasTheServersOwnResults() throws IOException {
        host.enable();
        host.kb("record start");
        host.hit(attacker, victim);
        assertEquals("1 of 1 hits match bit for bit", verify("vanilla", recording()));
    }

    @Test
    void aRecordingEndsAtItsLimit() throws IOException {
        host.enable("default-profile: p\nprofiles: {p: {hit-delay: 0}}");
        host.kb("record start");
        while (host.kb("record").startsWith("Recording:")) {
            for (int i = 0; i < 500; i++) {
                host.game.attack(attacker, victim);
            }
            victim.packets.clear();
        }
        try (Stream<String> lines = Files.lines(recording())) {
            assertEquals(1 + Recorder.MAX_HITS, lines.count());
        }
    }

    @Test
    void aRecordingThatCannotBeWrittenSaysSo() throws IOException {
        host.enable();
        Files.createFile(host.folder.resolve("recordings"));
        host.console.read();
        host.kb(host.console, "record start");
        host.disable();
        assertContains(host.console.read(), "The recording failed");
    }
}
