package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A good call of a native method. Where an argument is {@link Trusted}, a test does not change it. */
record NativeCall(Method method, List<Object> given) {
    /** A handle, or what else only the bridge package can make. */
    record Trusted(Object value) {
    }

    /** These take seconds or free a handle. Other tests call them. */
    static final List<String> APART = List.of("Programs.runBench", "Native.free", "Native.closeWorld");

    static final List<Method> METHODS = Shim.classesIn("org/nativekb/").stream().filter(Shim::hasNativeMethods)
            .flatMap(type -> Shim.methodsOf(type, Modifier.NATIVE)).toList();

    /** Add a call here for each new native method. */
    static List<NativeCall> all(Loaded loaded, long worldHandle) {
        Trusted config = new Trusted(loaded.file.handle);
        Trusted world = new Trusted(worldHandle);
        Trusted profile = new Trusted(loaded.config.choose("world", null, 0, 0, 0).profile.address);
        Trusted forecast = new Trusted(null);
        byte[] yaml = Utf8.bytes(Loaded.YAML);
        byte[] name = Utf8.bytes("world");
        List<NativeCall> calls = new ArrayList<>(List.of(
                of("Native.version"),
                of("Native.load", name, yaml, false),
                of("Native.load", name, Utf8.bytes("profiles: {p: {attacker-slowdown: 1}}"), true),
                of("Native.openWorld", config, name),
                of("Native.chooseArena", world, 60.0, 60.0, 60.0),
                of("Native.hasRegions", world),
                of("Native.profileOfArena", config, 0),
                of("Native.profileSize"),
                of("Native.copyProfile", config, 0, ByteBuffer.allocateDirect(Native.profileSize())),
                of("Native.fact", config, 0, Native.HIT_DELAY),
                of("Native.greatestFactInUse", config, Native.HIT_DELAY),
                of("Native.sprintFlagAfter", true, false, 11, 20),
                of("HitData.compute", profile, forecast),
                of("HitData.explain", profile, forecast),
                of("Native.isBuffered", profile, 11, 20),
                of("HitData.header"),
                of("HitData.row", profile, forecast, name),
                of("Programs.runCommand", (Object) words("nkb --version")),
                of("Programs.processWords")));
        for (String edit : List.of("set p vertical 0.3", "create q p", "bind b p w 0 0 0 1 1 1")) {
            calls.add(of("Native.edit", config, yaml, words(edit)));
        }
        calls.addAll(ofReports(config, new Trusted(loaded.file)));
        calls.addAll(ofTrail());
        return calls;
    }

    private static List<NativeCall> ofReports(Trusted config, Trusted file) {
        byte[] profile = Utf8.bytes("p");
        byte[] hit = Utf8.bytes("hit");
        return List.of(
                of("Reports.summaryOf", config),
                of("Reports.listOf", config),
                of("Reports.rulesOf", config),
                of("Reports.profileName", config, 0),
                of("Reports.arenaName", config, 0),
                of("Reports.describeArena", config, 0),
                of("Reports.findProfile", config, profile),
                of("Reports.keysOf", config, profile),
                of("Reports.choicesOf", config, profile, Utf8.bytes("resistance")),
                of("Reports.valueOfKey", config, profile, Utf8.bytes("horizontal")),
                of("Reports.findUnmatchedArenas", config, words("lobby")),
                of("Reports.editorRowsOf", config, 0),
                of("Reports.usualHitsOf", config, 0),
                of("Reports.changes", config, config),
                of("Reports.fillIn", config, profile, words("here ~ ~ ~ ~1 ~1, 1"), Utf8.bytes("w"), 0.0, 64.0, 0.0),
                of("Rules.read", config, file),
                of("Rules.match", config, words("kit k item STICK %p% p world w")),
                of("Rules.findUnmatched", config, words("item STONE world w")),
                of("Rules.keyWords"),
                of("Rules.clientWords"),
                of("Rules.protocolVersions", 765),
                of("Queries.answer", config, hit, words("p distance 3")),
                of("Queries.options", (Object) hit),
                of("Queries.figures", 0.0, 0.4, 0.4),
                of("Queries.nearest", Utf8.bytes("relaod"), words("reload list")));
    }

    /** In an order that leads to a prediction. */
    private static List<NativeCall> ofTrail() {
        NativeCall size = of("MovementHistory.size");
        ByteBuffer trail = ByteBuffer.allocateDirect((Integer) size.run(size.arguments()));
        double[] floor = {-9, 63, -9, 9, 64, 9};
        double[] water = {5, 64, 5, 6, 65, 6};
        return List.of(size,
                of("MovementHistory.notePing", trail, 200, 50.0),
                of("MovementHistory.notePush", trail, 0.0, 0.4, 0.4, 1, false),
                of("MovementHistory.noteMove", trail, 0.0, 64.0, 0.0, 0.0, 64.4, 0.4, 5),
                of("MovementHistory.setPosition", trail, 0.0, 64.4, 0.4, 0f, 6, false),
                of("MovementHistory.setMotion", trail, 0.0, 0.3, 0.0, true, true),
                of("MovementHistory.reach", trail, 6),
                of("MovementHistory.forecast", trail, 6, floor, water));
    }

    private static NativeCall of(String name, Object... arguments) {
        Method method = METHODS.stream().filter(found -> Shim.nameOf(found).equals(name)).findAny().orElse(null);
        assertNotNull(method, name);
        assertEquals(method.getParameterCount(), arguments.length, name);
        return new NativeCall(method, Arrays.asList(arguments));
    }

    private static byte[][] words(String line) {
        return Utf8.bytes(List.of(line.split(" ")));
    }

    String name() {
        return Shim.nameOf(method);
    }

    Object[] arguments() {
        return given.stream().map(value -> value instanceof Trusted trusted ? trusted.value() : value).toArray();
    }

    /** As {@link Shim#call}, and frees what the call has made. */
    Object run(Object[] arguments) {
        Object result = Shim.call(method, null, arguments);
        if (!(result instanceof Throwable)) {
            freeResult(result);
        }
        return result;
    }

    void freeResult(Object result) {
        if (result instanceof LoadedFile file) {
            file.close();
        } else if ("openWorld".equals(method.getName())) {
            Native.closeWorld((Long) result);
        }
    }
}
