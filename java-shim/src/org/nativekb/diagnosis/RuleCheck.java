package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.Material;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.Problem;
import org.nativekb.bridge.Rules;
import org.nativekb.config.LiveConfig;
import org.nativekb.feature.PlayerKits;
import org.nativekb.integration.OtherPlugins;

/** Finds the rules that cannot match on this server. From any thread. */
public final class RuleCheck {
    private static final int MAX_HIDDEN_RULES = 10;

    private final LiveConfig config;
    private final PlayerKits kits;
    private final OtherPlugins others;

    public RuleCheck(LiveConfig config, PlayerKits kits, OtherPlugins others) {
        this.config = config;
        this.kits = kits;
        this.others = others;
    }

    /** A warning for each. {@code worlds} are the loaded ones. */
    public List<Problem> unmatched(List<String> worlds) {
        Rules rules = config.rules();
        if (rules == null) {
            return Collections.emptyList();
        }
        Facts possible = new Facts();
        others.addPossibleFacts(possible);
        possible.add(Facts.KIT, kits.hasOtherSource() ? "" : null);
        worlds.forEach(world -> possible.add(Facts.WORLD, world));
        if (rules.asksItem) {
            Arrays.stream(Material.values()).map(Material::name).filter(name -> !name.startsWith("LEGACY_"))
                    .forEach(item -> possible.add(Facts.ITEM, item));
        }
        try (Configuration view = config.open()) {
            return view.reports().unmatchedRules(possible);
        }
    }

    /** The same, after what the file itself was warned of, and before the practice plugins' own settings. */
    public List<String> problems(List<String> worlds) {
        List<String> problems;
        try (Configuration view = config.open()) {
            problems = view.file().warnings().stream().filter(warning -> warning.code == Problem.Code.HIDDEN_RULE)
                    .map(warning -> warning.text).collect(Collectors.toCollection(ArrayList::new));
        }
        if (problems.size() > MAX_HIDDEN_RULES) {
            int more = problems.size() - MAX_HIDDEN_RULES;
            problems.subList(MAX_HIDDEN_RULES, problems.size()).clear();
            problems.add("More rules never apply: " + more + ". /kb reload lists them.");
        }
        unmatched(worlds).forEach(warning -> problems.add(warning.text));
        problems.addAll(others.problems());
        return problems;
    }
}
