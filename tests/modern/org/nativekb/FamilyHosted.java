package org.nativekb;

import java.nio.file.Path;
import org.nativekb.host.Host;
import org.nativekb.modern.FamilyGame;

/** The same two players, on the family of server that is running. */
abstract class FamilyHosted extends HostedTest {
    @Override
    Host newHost(Path folder) {
        return new Host(folder, FamilyGame::new);
    }

    FamilyGame game() {
        return (FamilyGame) host.game;
    }
}
