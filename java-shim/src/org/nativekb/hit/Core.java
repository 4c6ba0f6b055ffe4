package org.nativekb.hit;

import org.nativekb.diagnosis.HitLog;
import org.nativekb.feature.DamageSwitches;
import org.nativekb.feature.PingCompensation;
import org.nativekb.server.Server;

/** The parts of the hit path that are the same on every server. An adapter calls them, and they never call it. */
public final class Core {
    public final Players players;
    public final FeaturesInUse features;
    public final Hits hits;
    public final DamageSwitches switches;
    public final PingCompensation ping;
    public final HitLog log;

    public Core(Server server, Players players, ProfileChooser chooser, FeaturesInUse features, PingCompensation ping,
            HitLog log) {
        this.players = players;
        this.features = features;
        this.ping = ping;
        this.log = log;
        hits = new Hits(server, players, chooser, features, ping);
        switches = new DamageSwitches(players, chooser, features);
    }
}
