package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;

/** What a handler in front of the server's own sees on each family's connection. */
@On
class ConnectionsTest extends FamilyHosted {
    private final List<Object> written = new ArrayList<>();

    @BeforeEach
    void listen() {
        host.enable(CUSTOM);
        victim.channel().pipeline().addBefore("packet_handler", "observer", new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                written.add(packet);
                context.write(packet, promise);
            }
        });
    }

    private static String fieldTypesOf(Object packet) {
        return Stream.of(packet.getClass().getDeclaredFields()).map(field -> field.getType().getSimpleName())
                .collect(Collectors.joining(" "));
    }

    private static void assertNamed(String spigots, String mojangs, Object packet) {
        String place = Family.current().isAtLeast("1.17") ? "network.protocol.game" : "server.v1_\\d+_R\\d";
        String name = packet.getClass().getName();
        assertTrue(name.matches("net.minecraft." + place + "." + (Feature.PAPER_1_21.isPresent() ? mojangs : spigots)),
                name);
    }

    @Test
    void aHitsPacketLeavesBehindATaskFromItsDamageEvent() {
        host.events.on(EntityDamageEvent.class, EventPriority.MONITOR,
                event -> victim.channel().eventLoop().execute(() -> written.add("task")));
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(2, written.size());
        assertEquals("task", written.get(0));
        assertNamed("PacketPlayOutEntityVelocity", "ClientboundSetEntityMotionPacket", written.get(1));
        assertEquals(Family.current().isAtLeast("1.21.9") ? "int Vec3" : "int int int int",
                fieldTypesOf(written.get(1)));
    }

    @Test
    void anExplosionsPacketHasTheFieldsOfItsVersion() {
        host.game.blast(new Shot(EntityType.FIREBALL, attacker), 2, victim);
        assertNamed("PacketPlayOutExplosion", "ClientboundExplodePacket", written.get(0));
        String expected = Family.current().isAtLeast("1.21.2") ? "Vec3D? .*Optional .*"
                : "double double double float List float float float.*";
        assertTrue(fieldTypesOf(written.get(0)).matches(expected), fieldTypesOf(written.get(0)));
        assertEquals(1, victim.impulses.size());
    }

    @Test
    void otherEntitiesVelocitiesPassTooAndMayBeBundled() {
        Arrow arrow = new Arrow(attacker, 0);
        assertShotGives(arrow, CUSTOM_PLAIN);
        assertEquals(List.of(arrow.getEntityId()), victim.othersMoved);
        assertEquals(List.of(victim.getEntityId()), attacker.othersMoved);
        assertEquals(Family.current().isAtLeast("1.19.4"),
                "net.minecraft.network.protocol.game.ClientboundBundlePacket".equals(
                        written.get(0).getClass().getName()));
    }
}
