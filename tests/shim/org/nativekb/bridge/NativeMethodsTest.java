package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.bridge.NativeCall.Trusted;

/** Every native method, called directly. A fault ends the JVM, or shows under -Xcheck:jni or the sanitizers. */
class NativeMethodsTest {
    private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;

    private Loaded loaded;
    private long world;
    private List<NativeCall> calls;

    @BeforeEach
    void load() throws Exception {
        loaded = new Loaded();
        world = Native.openWorld(loaded.file.handle, Utf8.bytes("world"));
        calls = NativeCall.all(loaded, world);
    }

    @AfterEach
    void close() {
        Native.closeWorld(world);
        loaded.assertIntact();
        loaded.close();
    }

    @Test
    void eachHasAGoodCall() {
        Set<String> covered = new TreeSet<>(NativeCall.APART);
        for (NativeCall call : calls) {
            assertFalse(call.run(call.arguments()) instanceof Throwable, call.name());
            covered.add(call.name());
        }
        assertEquals(new TreeSet<>(NativeCall.METHODS.stream().map(Shim::nameOf).toList()), covered,
                "NativeCall.all must have a call of each native method");
    }

    @Test
    void eachSurvivesOddArgumentsAndRefusesNull() {
        for (NativeCall call : calls) {
            for (int position = 0; position < call.given().size(); position++) {
                Object good = call.given().get(position);
                for (Object odd : good instanceof Trusted ? List.of() : OddValues.inPlaceOf(good)) {
                    Object[] arguments = call.arguments();
                    arguments[position] = odd;
                    Object result = call.run(arguments);
                    if (odd == null || odd instanceof ByteBuffer buffer && isShort(buffer, (ByteBuffer) good)) {
                        assertInstanceOf(RuntimeException.class, result, call.name() + " took " + odd);
                    }
                    // What one call stores, a later one reads.
                    if (odd instanceof Number && call.method().getReturnType() == void.class) {
                        runLaterCallsOfItsClass(call);
                    }
                }
                call.run(call.arguments());
            }
        }
    }

    private static boolean isShort(ByteBuffer buffer, ByteBuffer good) {
        return !buffer.isDirect() || buffer.capacity() < good.capacity();
    }

    private void runLaterCallsOfItsClass(NativeCall call) {
        calls.subList(calls.indexOf(call) + 1, calls.size()).stream()
                .filter(later -> later.method().getDeclaringClass() == call.method().getDeclaringClass())
                .forEach(later -> later.run(later.arguments()));
    }

    @Test
    void aForecastMustHaveItsLength() {
        calls.stream().filter(call -> call.name().matches("HitData.(compute|explain|row)")).forEach(call -> {
            Object[] arguments = call.arguments();
            arguments[1] = new byte[3];
            assertInstanceOf(IllegalArgumentException.class, call.run(arguments));
        });
    }

    @Test
    void aHitSurvivesAnyNumberInAnyPlace() {
        DoubleBuffer memory = loaded.config.choose("world", null, 0, 0, 0).profile.memory.asDoubleBuffer();
        calls.stream().filter(call -> call.name().matches("HitData.(compute|explain|row)")).forEach(call -> {
            for (int place = HitData.ATTACK; place < HitData.SIZE; place++) {
                for (double odd : OddValues.NUMBERS) {
                    double[] values = new double[HitData.SIZE];
                    values[place] = odd;
                    memory.put(0, values);
                    call.run(call.arguments());
                    memory.get(0, values);
                    assertTrue(Arrays.stream(values, HitData.RESULT, HitData.ATTACK).allMatch(v -> Math.abs(v) <= 3.9));
                }
            }
        });
    }

    @Test
    void anExceptionHalfWayThroughACallComesOutAsItself() {
        byte[] yaml = Utf8.bytes(Loaded.YAML);
        long config = loaded.file.handle;
        assertThrows(NullPointerException.class, () -> Native.edit(config, yaml, new byte[][] {yaml, null}));
        assertThrows(NullPointerException.class, () -> Rules.findUnmatched(config, new byte[][] {yaml, null}));
        assertThrows(IllegalArgumentException.class, () -> Queries.answer(config, yaml, new byte[0][]));
    }

    @Test
    void freeingNothingDoesNothing() {
        Native.free(0);
        Native.closeWorld(0);
    }

    /** A handle is a long, so no long may go in or out. */
    @Test
    void noHandleCanLeaveOrEnterThePackage() {
        for (Method method : NativeCall.METHODS) {
            assertEquals(Native.class.getPackage(), method.getDeclaringClass().getPackage());
            assertEquals(0, method.getModifiers() & VISIBLE, method.toString());
        }
        Stream<String> members = Shim.classesIn("org/nativekb/bridge/").stream().flatMap(type -> Stream.of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods()))
                .flatMap(Arrays::stream).filter(member -> (member.getModifiers() & VISIBLE) != 0).map(Object::toString);
        assertEquals(List.of("public static long org.nativekb.bridge.Engine.liveHandles()"),
                members.filter(member -> member.matches(".*\\b(long|Long|ByteBuffer)\\b.*")).toList());
    }
}
