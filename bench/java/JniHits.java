import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.ServerHit;

/** The call that the plugin makes, with its look-up, checks and arithmetic, and the same with parts left out. */
final class JniHits {
    private final Engine engine;
    private final Configuration configuration;

    JniHits(Engine engine, Configuration configuration) {
        this.engine = engine;
        this.configuration = configuration;
    }

    double run(Fight.Hit[] hits) {
        ServerHit server = configuration.hit();
        double sum = 0;
        for (Fight.Hit hit : hits) {
            fill(server, hit);
            if (configuration.takeOver(hit.world, null)) {
                sum += server.replacementX() + server.replacementY() + server.replacementZ();
            }
        }
        return sum;
    }

    /** The hit's numbers cross, but the function that is called only subtracts. */
    double runWithoutWork(Fight.Hit[] hits) {
        ServerHit server = configuration.hit();
        double sum = 0;
        for (Fight.Hit hit : hits) {
            fill(server, hit);
            sum += engine.windowRemaining(0, 0) + server.replacementX() + server.replacementY() + server.replacementZ();
        }
        return sum;
    }

    double runBareCalls(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += engine.windowRemaining(i, 0);
        }
        return sum;
    }

    private static void fill(ServerHit server, Fight.Hit hit) {
        server.setAttack(AttackKind.PLAYER, hit.level);
        server.setAttacker(hit.attackerX, hit.attackerZ, hit.yaw);
        server.setSprint(hit.sprinting, hit.sprinting, hit.sprinting);
        server.setVictim(hit.victimX, hit.victimY, hit.victimZ, 0);
        server.setVictimState(false, false, 0);
        server.setPreviousVelocity(hit.vx, hit.vy, hit.vz);
        server.setOutgoingVelocity(ServerHit.Delivery.MELEE_WATCHED, 0, 1, 0);
    }
}
