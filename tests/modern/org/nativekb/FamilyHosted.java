package org.nativekb;

import java.nio.file.Path;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.host.Host;
import org.nativekb.modern.FamilyGame;
import org.nativekb.modern.RegionTasks;

/** The same two players, on the family of server that is running. */
abstract class FamilyHosted extends HostedTest {
    @Override
    Host newHost(Path folder) {
        Host server = new Host(folder, FamilyGame::new, RegionTasks::new);
        server.version = Family.current().version + "-R0.1-SNAPSHOT";
        return server;
    }

    /** What a snowball or a rod takes where it cannot push with no damage. */
    static double tokenDamage() {
        return Feature.GAME_1_9.isPresent() && !Feature.PAPER_1_21.isPresent() ? 1e-4 : 0;
    }

    FamilyGame game() {
        return (FamilyGame) host.game;
    }
}
