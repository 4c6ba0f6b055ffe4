package org.nativekb.config;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bukkit.Server;
import org.bukkit.World;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.RefusedException;

/** The configuration in force: knockback.yml when it is good, else the last one that was, else none. */
public final class LiveConfig implements AutoCloseable {
    private static final String FIX = " Fix it, then run /kb reload.";

    private final Engine engine;
    private final ConfigFiles files;
    private Runnable onChange = () -> { };
    private Configuration current;
    private boolean hasGoodFile;
    private boolean isFileInForce;

    public LiveConfig(Engine engine, ConfigFiles files) {
        this.engine = engine;
        this.files = files;
        try {
            current = engine.load(ConfigFiles.MAIN, new byte[0]);
        } catch (RefusedException refusal) {
            throw new IllegalStateException(refusal);
        }
    }

    /** Never null. Do not keep it: a reload closes it. */
    public Configuration current() {
        return current;
    }

    public void whenChanged(Runnable listener) {
        onChange = listener;
    }

    /** Why knockback.yml is not what is in force, if it is not. */
    public Optional<String> trouble() {
        if (isFileInForce) {
            return Optional.empty();
        }
        return Optional.of(ConfigFiles.MAIN + " has errors, so " + (hasGoodFile
                ? "the last good configuration is in force." : "the server keeps its own knockback.") + FIX);
    }

    /** Puts knockback.yml in force, and returns its warnings. A refusal changes no hit. */
    public List<String> reload() throws RefusedException {
        isFileInForce = false;
        byte[] contents = read(ConfigFiles.MAIN);
        install(engine.load(ConfigFiles.MAIN, contents));
        isFileInForce = true;
        List<String> warnings = new ArrayList<>(current.warnings());
        try {
            files.saveLastGood(contents);
        } catch (IOException failure) {
            warnings.add(ConfigFiles.LAST_GOOD + ": warning: cannot save this copy (" + failure
                    + "), so a restart with errors in " + ConfigFiles.MAIN + " would not bring these settings back");
        }
        return warnings;
    }

    /** A warning for each arena that matches no loaded world. */
    public List<String> unmatchedArenas(Server server) {
        return current.unmatchedArenas(server.getWorlds().stream().map(World::getName).collect(Collectors.toList()));
    }

    /** Puts the saved copy in force, if there is one. */
    public void restoreLastGood() throws RefusedException {
        if (files.exists(ConfigFiles.LAST_GOOD)) {
            install(engine.load(ConfigFiles.LAST_GOOD, read(ConfigFiles.LAST_GOOD)));
        }
    }

    @Override
    public void close() {
        current.close();
    }

    private byte[] read(String name) throws RefusedException {
        try {
            return files.read(name);
        } catch (NoSuchFileException missing) {
            throw new RefusedException(name + ": the file is missing; put it back, or restart for a new one");
        } catch (IOException failure) {
            throw new RefusedException(name + ": cannot read it: " + failure);
        }
    }

    private void install(Configuration loaded) {
        current.close();
        current = loaded;
        hasGoodFile = true;
        onChange.run();
    }
}
