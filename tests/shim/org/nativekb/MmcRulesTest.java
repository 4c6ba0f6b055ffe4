package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity.EnumEntityUseAction;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nativekb.host.Bot;
import org.nativekb.host.Mob;

class MmcRulesTest extends HostedTest {
    private void enableBuffer(int ticks) {
        host.enable("default-profile: p\nprofiles: {p: {extends: mmc, attack-buffer: " + ticks + "}}");
    }

    private void clickAt(int tick, Bot who) {
        host.run(tick - host.tick);
        who.click(victim);
    }

    private void assertLandedAt(Integer... ticks) {
        host.run(30);
        assertEquals(List.of(ticks), victim.packetTicks);
        assertEquals(MMC_PLAIN, victim.packets.get(0));
    }

    @ParameterizedTest
    @CsvSource({"1, 9, true", "1, 8, false", "0, 9, false", "3, 7, true", "3, 6, false", "9, 1, true"})
    void anEarlyClickLandsWhenTheWindowEndsIfItIsWithinTheBuffer(int buffer, int clickTick, boolean lands) {
        enableBuffer(buffer);
        clickAt(0, attacker);
        clickAt(clickTick, attacker);
        assertLandedAt(lands ? new Integer[] {0, 10} : new Integer[] {0});
    }

    @Test
    void clickingEveryTickKeepsHitsAWindowApart() {
        enableBuffer(3);
        for (int tick = 0; tick < 35; tick++) {
            clickAt(tick, attacker);
            attacker.click(victim);
        }
        assertLandedAt(0, 10, 20, 30);
        assertEquals(4, victim.damageTaken);
    }

    @Test
    void aStrongerEarlyClickLandsOnce() {
        enableBuffer(1);
        clickAt(0, attacker);
        clickAt(9, attacker);
        attacker.attackDamage = 7;
        assertLandedAt(0, 10);
        assertEquals(1 + 7, victim.damageTaken);
    }

    @Test
    void theFirstOfTwoWaitingAttackersLandsAndTheOtherIsDropped() {
        Bot behind = host.join(4);
        behind.yaw = 180;
        behind.attackDamage = 5;
        enableBuffer(2);
        clickAt(0, attacker);
        clickAt(8, attacker);
        clickAt(9, behind);
        assertLandedAt(0, 10);
        assertEquals(List.of(MMC_PLAIN, MMC_PLAIN), victim.packets);
        assertEquals(2, victim.damageTaken);
    }

    @Test
    void aWaitingClickUsesTheStateOfTheMomentItLands() {
        enableBuffer(2);
        clickAt(0, attacker);
        clickAt(8, attacker);
        host.run(1);
        attacker.sendSprint(true);
        assertLandedAt(0, 10);
        assertEquals(MMC_SPRINT, victim.packets.get(1));
    }

    @Test
    void aWaitingClickLeavesWithItsPlayer() {
        enableBuffer(2);
        clickAt(0, attacker);
        clickAt(8, attacker);
        host.run(1);
        host.quit(attacker);
        assertLandedAt(0);
    }

    @Test
    void aHandlerAddedBehindOursStillSeesAttacks() {
        enableBuffer(1);
        attacker.send(new PacketPlayInUseEntity(victim.getEntityId(), EnumEntityUseAction.INTERACT));
        List<Object> seen = new ArrayList<>();
        ChannelPipeline pipeline = attacker.channel().pipeline();
        pipeline.addBefore("packet_handler", "anticheat", new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object packet) {
                seen.add(packet);
                context.fireChannelRead(packet);
            }
        });
        clickAt(0, attacker);
        clickAt(9, attacker);
        assertLandedAt(0, 10);
        assertEquals(2, seen.size());
    }

    @Test
    void aConnectionHasOneHandlerUntilThePluginStops() {
        List<String> bare = handlers();
        host.enable("default-profile: vanilla");
        assertEquals(bare.size() + 1, handlers().size());
        host.write("default-profile: mmc");
        host.kb("reload");
        assertEquals(bare.size() + 1, handlers().size());
        host.disable();
        assertEquals(bare, handlers());
    }

    private List<String> handlers() {
        return attacker.channel().pipeline().names();
    }

    @Test
    void theSprintFlagSurvivesAStopAndIsSpentByAHit() {
        enableBuffer(1);
        attacker.sendSprint(true);
        attacker.sendSprint(false);
        assertHitGives(MMC_SPRINT);
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void aStopInsideOnesOwnWindowClearsTheFlag() {
        enableBuffer(1);
        attacker.sendSprint(true);
        host.game.damage(attacker, null, DamageCause.FALL, 1);
        attacker.sendSprint(false);
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void hittingAMobSpendsTheFlag() {
        enableBuffer(0);
        Mob cow = new Mob();
        cow.z = 1;
        cow.type = EntityType.COW;
        host.entities.add(cow);
        attacker.sendSprint(true);
        attacker.click(cow);
        assertHitGives(MMC_PLAIN);
    }
}
