package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
        world = Library.openWorld(loaded.file.handle, Utf8.bytes("world"));
        calls = NativeCall.all(loaded, world);
    }

    @AfterEach
    void close() {
        Library.closeWorld(world);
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
    void aCopyOfAHitMustHaveItsLength() {
        int size = ServerHit.SIZE;
        for (byte[] copy : Arrays.asList(null, new byte[0], new byte[size - 1], new byte[size + 1])) {
            Class<? extends Exception> refusal = copy == null ? NullPointerException.class
                    : IllegalArgumentException.class;
            assertThrows(refusal, () -> Library.explainHit(copy));
            assertThrows(refusal, () -> Library.recordingRow(copy, new byte[0]));
        }
    }

    @Test
    void aCopyOfAHitMustHaveKnownOrdinals() {
        int verdict = ServerHit.ARENA + Integer.BYTES;
        for (int offset : new int[] {ServerHit.ATTACK, ServerHit.FORECAST, verdict}) {
            for (int ordinal : new int[] {-1, 8, Integer.MAX_VALUE}) {
                byte[] copy = loaded.config.hit().copy();
                ByteBuffer.wrap(copy).order(ByteOrder.nativeOrder()).putInt(offset, ordinal);
                assertThrows(IllegalArgumentException.class, () -> Library.explainHit(copy));
                assertThrows(IllegalArgumentException.class, () -> Library.recordingRow(copy, new byte[0]));
            }
        }
    }

    @Test
    void anExceptionHalfWayThroughACallComesOutAsItself() {
        byte[] yaml = Utf8.bytes(Loaded.YAML);
        byte[][] edit = Utf8.bytes(List.of("default", "mmc"));
        long config = loaded.file.handle;
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> Library.load(yaml, yaml, new long[0]));
        byte[][] texts = new byte[2][];
        long[] handle = new long[1];
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> Edits.edit(config, yaml, edit, new byte[1][], handle));
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> Edits.edit(config, yaml, edit, texts, new long[0]));
        assertThrows(NullPointerException.class, () -> Edits.edit(config, yaml, new byte[][] {null}, texts, handle));
    }

    @Test
    void freeingNothingDoesNothing() {
        Library.free(0);
        Library.closeWorld(0);
    }

    /** A handle is a long, so no long may go in or out. */
    @Test
    void noHandleCanLeaveOrEnterThePackage() {
        for (Method method : NativeCall.METHODS) {
            assertEquals(Library.class.getPackage(), method.getDeclaringClass().getPackage());
            assertEquals(0, method.getModifiers() & VISIBLE, method.toString());
        }
        Stream<String> members = Shim.classesIn("org/nativekb/bridge/").stream().flatMap(type -> Stream.of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods()))
                .flatMap(Arrays::stream).filter(member -> (member.getModifiers() & VISIBLE) != 0).map(Object::toString);
        assertEquals(List.of("public static long org.nativekb.bridge.NativeMemory.liveHandles()"),
                members.filter(member -> member.matches(".*\\b(long|Long|ByteBuffer)\\b.*")).toList());
    }
}
