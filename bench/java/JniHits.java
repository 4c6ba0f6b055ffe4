import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.ServerHit;

/** The call that the plugin makes: world and region look-up, checks and arithmetic. */
final class JniHits {
    private final Configuration configuration;

    JniHits(Configuration configuration) {
        this.configuration = configuration;
    }

    double run(Fight.Hit[] hits) {
        ServerHit server = configuration.hit();
        double sum = 0;
        for (Fight.Hit hit : hits) {
            server.setAttack(AttackKind.PLAYER, hit.level);
            server.setAttacker(hit.attackerX, hit.attackerZ, hit.yaw);
            server.setSprint(hit.sprinting, hit.sprinting, hit.sprinting);
            server.setVictim(hit.victimX, hit.victimY, hit.victimZ, 0);
            server.setVictimState(false, false, 0);
            server.setPreviousVelocity(hit.vx, hit.vy, hit.vz);
            server.setOutgoingVelocity(ServerHit.Delivery.MELEE_WATCHED, 0, 1, 0);
            if (configuration.takeOver(hit.world, null)) {
                sum += server.replacementX() + server.replacementY() + server.replacementZ();
            }
        }
        return sum;
    }
}
