package dev.nandi0813.practice.manager.ladder;

import dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder;
import java.util.ArrayList;
import java.util.List;

public final class LadderManager {
    private static final List<Ladder> LADDERS = new ArrayList<>();

    public static LadderManager getInstance() {
        return new LadderManager();
    }

    public List<Ladder> getLadders() {
        return LADDERS;
    }
}
