package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_21;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import net.minecraft.server.v1_8_R3.Packet;
import net.minecraft.server.v1_8_R3.PacketPlayInArmAnimation;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity.EnumEntityUseAction;
import net.minecraft.server.v1_8_R3.PacketPlayOutEntityVelocity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Bot;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;
import org.nativekb.modern.game.ClientboundBundlePacket;
import org.nativekb.modern.game.Motion263;
import org.nativekb.modern.game.Vec3;

/** /kb why and /kb doctor go by the packets that left, whatever the plugin meant to send. */
@On
class SentPacketsTest extends FamilyHosted {
    private static final String SERVER_HANDLER = "packet_handler";
    private static final String OURS = "0.0000, 0.2500, 1.2500 (packet 0, 2000, 10000)";
    private static final String THEIRS = "1.0000, 0.0000, 0.0000 (packet 8000, 0, 0)";
    private static final String THEIR_PACKET = "8000,0,0";
    private static final String NONE_USED = "0 used the profile";
    private static final String OTHER_LAST = " ended with a packet that was not the profile's";
    private static final String UNSEEN = " given the profile, but the packets were not observed";

    /** The warnings so far, which a command would otherwise clear from the console. */
    private final List<String> warned = new ArrayList<>();

    private static Packet sideways(Bot player) {
        Vector push = new Vector(1, 0, 0);
        return Feature.GAME_26_3.isPresent() ? new Motion263(player.getEntityId(), Vec3.of(push))
                : new PacketPlayOutEntityVelocity(player.getEntityId(), push);
    }

    /** Another plugin's handler, between the server and ours. It swallows a packet with null. */
    private void editPackets(UnaryOperator<Packet> edit) {
        victim.channel().pipeline().addBefore(SERVER_HANDLER, "other", new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                Packet edited = edit.apply((Packet) packet);
                if (edited != null) {
                    context.write(edited, promise);
                }
            }
        });
    }

    private String ask(String command) {
        warned.addAll(warnings());
        String answer = host.kb(command);
        answer.lines().filter(line -> line.startsWith("WARNING")).forEach(warned::add);
        return answer;
    }

    private void assertSent(String first, String... later) {
        List<String> expected = new ArrayList<>(List.of("Sent: " + first));
        List.of(later).forEach(packet -> expected.add("Then sent: " + packet));
        assertEquals(expected, ask("why Vic").lines().filter(line -> line.matches("(Sent|Then sent): .*")).toList());
    }

    private void assertCounts(String... counts) {
        assertEquals(List.of(counts),
                ask("doctor").lines().filter(line -> line.startsWith("  ")).map(String::strip).toList());
    }

    private void assertNoWarning() {
        assertContains(ask("doctor"), "No problems found.");
        assertEquals(List.of(), warned);
    }

    private void assertOneWarning(String part) {
        List<String> problems = ask("doctor").lines().filter(line -> line.startsWith("Problem: ")).toList();
        for (List<String> lines : List.of(problems, warned)) {
            assertEquals(1, lines.size(), lines.toString());
            assertContains(lines, part);
        }
    }

    @Test
    void whyShowsThePacketOfEachHitAndNoOtherEntitys() {
        host.enable(CUSTOM);
        attacker.click(victim);
        host.run(1);
        victim.sendToClient(sideways(attacker));
        host.run(20);
        assertSent(OURS);
        assertShotGives(new Arrow(attacker, 2), "0,2800,19600");
        assertSent("0.0000, 0.3500, 2.4500 (packet 0, 2800, 19600)");
        assertCounts("2 used the profile");
        assertNoWarning();
    }

    @Test
    void whyShowsTheServersOwnPacketForAHitThatNoProfileCovers() {
        host.enable("default-profile: server");
        host.game.push = 0.25;
        victim.velocity = new Vector(0, 0, 0);
        assertHitGives("0,2000,2000");
        assertSent("0.0000, 0.2500, 0.2500 (packet 0, 2000, 2000)");
    }

    @Test
    void aPluginsOwnPacketAfterOursTakesTheHit() {
        host.enable(CUSTOM);
        for (int hit = 0; hit < 3; hit++) {
            attacker.click(victim);
            host.run(1);
            assertTaskGives(() -> victim.sendToClient(sideways(victim)), THEIR_PACKET);
            assertSent(OURS, THEIRS);
            // Once is an ability.
            assertEquals(hit > 0, !warned.isEmpty());
        }
        assertWhySays("The last packet was not the profile's knockback.");
        assertCounts(NONE_USED, 3 + OTHER_LAST);
        assertOneWarning("Hits keep ending with a velocity packet that is not the profile's.");
    }

    @Test
    void aPacketAfterTheLastHitOfEachMatchIsCountedAndNoProblem() {
        host.enable(CUSTOM);
        for (int hit = 1; hit <= 24; hit++) {
            attacker.click(victim);
            host.run(1);
            if (hit % 12 == 0) {
                victim.sendToClient(sideways(victim));
            }
            host.run(10);
        }
        assertCounts("22 used the profile", 2 + OTHER_LAST);
        assertNoWarning();
    }

    @Test
    void aPluginsOwnPacketBeforeOursDoesNot() {
        host.enable(CUSTOM);
        editPackets(packet -> {
            victim.channel().pipeline().context("other").write(sideways(victim));
            return packet;
        });
        for (int hit = 0; hit < 3; hit++) {
            assertHitGives(THEIR_PACKET, CUSTOM_PLAIN);
        }
        assertSent(THEIRS, OURS);
        assertCounts("3 used the profile");
        assertNoWarning();
    }

    @Test
    void theLastOfManyPacketsDecides() {
        host.enable(CUSTOM);
        List<Packet> written = new ArrayList<>();
        editPackets(packet -> {
            written.add(packet);
            return packet;
        });
        attacker.click(victim);
        host.run(1);
        for (int copy = 0; copy < 50; copy++) {
            victim.sendToClient(written.get(0));
        }
        assertCounts("1 used the profile");
        victim.sendToClient(sideways(victim));
        assertSent(OURS, OURS, OURS, OURS, OURS, THEIRS);
        assertCounts(NONE_USED, 1 + OTHER_LAST);
    }

    @Test
    void aPacketLongAfterAHitIsNotThatHits() {
        host.enable(CUSTOM);
        attacker.click(victim);
        host.run(5);
        victim.sendToClient(sideways(victim));
        assertSent(OURS);
        assertCounts("1 used the profile");
    }

    @Test
    void aHandlerThatChangesOurPacketTakesTheHit() {
        host.enable(CUSTOM);
        editPackets(packet -> sideways(victim));
        for (int hit = 0; hit < 3; hit++) {
            assertHitGives(THEIR_PACKET);
        }
        assertSent(THEIRS);
        assertCounts(NONE_USED, 3 + OTHER_LAST);
        assertOneWarning("Hits keep ending with a velocity packet that is not the profile's.");
    }

    @Test
    void aHandlerThatSwallowsOurPacketLeavesNothingSent() {
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        editPackets(packet -> null);
        assertHitGives();
        assertShotGives(new Arrow(attacker, 0));
        assertHitGives();
        assertSent("nothing");
        assertWhySays("The profile's knockback was never sent.");
        assertCounts("1 used the profile", "3 were given the profile, but no packet was sent");
        assertOneWarning("Look for a plugin that cancels velocity packets.");
    }

    /** The server could as well be sending a kind of packet that the plugin does not know. */
    @Test
    void untilAVelocityPacketHasComeByNoneIsSaidToBeAbsent() {
        host.enable(CUSTOM);
        editPackets(packet -> null);
        assertHitGives();
        assertHitGives();
        assertSent("not observed");
        assertCounts(NONE_USED, "2 were" + UNSEEN);
        assertOneWarning("cannot see which packets players get");
    }

    @Test
    void cancelledDamageSendsNothing() {
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        assertHitGives();
        assertSent("nothing");
        assertCounts("1 used the profile", "1 had the damage cancelled");
        assertNoWarning();
    }

    @Test
    void aFakePlayerWithNoChannelIsNotObservedAndNoProblem() {
        victim.handle.playerConnection = null;
        host.enable(CUSTOM);
        host.hit(victim, attacker);
        assertHitGives(CUSTOM_PLAIN);
        assertSent("not observed");
        assertCounts("1 used the profile", "1 was" + UNSEEN);
        assertNoWarning();
    }

    @Test
    void aServerWhoseHandlerHasAnotherNameIsNotObserved() {
        for (Bot player : List.of(attacker, victim)) {
            player.channel().pipeline().replace(SERVER_HANDLER, "fork", new ChannelInboundHandlerAdapter() {
                @Override
                public void channelRead(ChannelHandlerContext context, Object packet) throws Exception {
                    player.connection.network().channelRead(context, packet);
                }
            });
        }
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        assertShotGives(new Arrow(attacker, 0), CUSTOM_PLAIN);
        assertSent("not observed");
        assertCounts(NONE_USED, "2 were" + UNSEEN);
        assertOneWarning("cannot see which packets players get");
    }

    @Test
    void aHandlerThatAnotherPluginTookOutObservesNothing() {
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        victim.channel().pipeline().remove("nativekb");
        assertHitGives(CUSTOM_PLAIN);
        assertSent("not observed");
        assertCounts("1 used the profile", "1 was" + UNSEEN);
    }

    @Test
    void aRestartObservesAgainAndAStopLeavesNoHandler() {
        List<String> bare = victim.channel().pipeline().names();
        host.enable(CUSTOM);
        host.disable();
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        assertSent(OURS);
        host.disable();
        assertEquals(bare, victim.channel().pipeline().names());
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, PAPER_1_19})
    void aBundleIsOpenedAndItsLastPacketDecides() {
        host.enable(CUSTOM);
        List<Packet> tail = new ArrayList<>(List.of(sideways(attacker)));
        editPackets(packet -> new ClientboundBundlePacket(List.of(packet, tail.get(0))));
        assertHitGives(CUSTOM_PLAIN);
        assertSent(OURS);
        tail.set(0, sideways(victim));
        assertHitGives(CUSTOM_PLAIN, THEIR_PACKET);
        assertSent(OURS, THEIRS);
        assertCounts("1 used the profile", 1 + OTHER_LAST);
    }

    @Test
    void anExplosionsPacketIsShownWithWhatItAdds() {
        host.enable(CUSTOM);
        host.amongEntities(() -> host.game.blast(new Shot(EntityType.FIREBALL, attacker), 2, victim));
        host.run(20);
        // The eyes are 1.62 blocks above the fireball and 2 from it, at half of its reach.
        assertEquals(0.3885, victim.impulses.get(0), 1e-4);
        assertEquals(1, victim.packets.size());
        assertWhySays("\nSent: an explosion, which adds 0.0000, 0.3147, 0.3885\nThen sent: ");
        assertWhySays("(packet " + victim.packets.get(0).replace(",", ", ") + ")");
    }

    /** Spigot 1.21 has a damage event for it, and so it is a hit of its own. */
    @Test
    @On(except = SPIGOT_1_21)
    void anExplosionThatAddsToAClickLeavesItTheProfiles() {
        host.enable(CUSTOM);
        attacker.attackDamage = 10;
        attacker.click(victim);
        host.amongEntities(() -> host.game.blast(new Shot(EntityType.FIREBALL, attacker), 2, victim));
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        assertSent(OURS, "an explosion, which adds 0.0000, 0.3147, 0.3885");
        assertContains(ask("doctor"), "  1 used the profile\n");
        assertNoWarning();
    }

    @Test
    void aFallsPacketIsNotTheLastHits() {
        host.enable(CUSTOM + "    hit-delay: 0\n");
        for (int hit = 0; hit < 3; hit++) {
            attacker.click(victim);
            host.run(1);
            victim.sendAction(() -> host.game.damage(victim, null, DamageCause.FALL, 2));
            host.run(20);
        }
        assertEquals(6, victim.packets.size());
        assertNotEquals(CUSTOM_PLAIN, victim.packets.get(5));
        assertSent(OURS);
        assertCounts("3 used the profile");
        assertNoWarning();
    }

    @Test
    void everyPacketPassesAsItCame() {
        host.enable(CUSTOM);
        attacker.click(victim);
        host.run(1);
        List<Object> passed = new ArrayList<>();
        victim.channel().pipeline().addBefore("nativekb", "socket", new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                passed.add(packet);
                passed.add(promise);
            }
        }).addBefore(SERVER_HANDLER, "server", new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object packet) {
                passed.add(packet);
            }
        });
        List<Object> given = new ArrayList<>();
        for (Object packet : List.of(sideways(victim), sideways(attacker), "not a packet", new byte[1],
                new ClientboundBundlePacket(List.of(sideways(victim))), new PacketPlayInArmAnimation(),
                new PacketPlayInUseEntity(attacker.getEntityId(), EnumEntityUseAction.ATTACK),
                new PacketPlayInUseEntity(-1, null))) {
            ChannelPromise promise = victim.channel().newPromise();
            victim.channel().writeAndFlush(packet, promise);
            victim.channel().writeInbound(packet);
            given.addAll(List.of(packet, promise, packet));
        }
        assertEquals(given.size(), passed.size());
        for (int i = 0; i < given.size(); i++) {
            assertSame(given.get(i), passed.get(i));
        }
        assertNoWarning();
    }
}
