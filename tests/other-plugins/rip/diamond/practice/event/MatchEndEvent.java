package rip.diamond.practice.event;

public final class MatchEndEvent extends BaseEvent {
    private final Object match;

    public MatchEndEvent(Object match) {
        this.match = match;
    }

    public Object getMatch() {
        return match;
    }
}
