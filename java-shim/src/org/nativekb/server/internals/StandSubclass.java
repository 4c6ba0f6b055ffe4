package org.nativekb.server.internals;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Writes the class file below. It cannot be compiled, since each server has other names for the game's members.
 *
 * <pre>
 * public class DummyStand extends ArmorStand {
 *     public DummyStand(Level world, double x, double y, double z, Predicate viewers, BooleanSupplier isSolid) {
 *         this.viewers = viewers;
 *         this.isSolid = isSolid;
 *         super(world, x, y, z);
 *     }
 *     public boolean broadcastToPlayer(ServerPlayer player) { return viewers.test(player); }
 *     public boolean isPickable() { return isSolid.getAsBoolean(); }
 * }
 * </pre>
 */
final class StandSubclass {
    private static final String NAME = "org.nativekb.DummyStand";
    private static final int MAGIC = 0xCAFEBABE;
    private static final int JAVA_8 = 52;
    /** Enough for the constructor, where a double takes two. */
    private static final int SLOTS = 10;
    /** Of a method's code, apart from its instructions. */
    private static final int CODE_HEADER_BYTES = 12;

    // The kinds of constant.
    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;

    // The instructions.
    private static final int DLOAD = 0x18;
    private static final int ALOAD = 0x19;
    private static final int IRETURN = 0xAC;
    private static final int RETURN = 0xB1;
    private static final int GETFIELD = 0xB4;
    private static final int PUTFIELD = 0xB5;
    private static final int INVOKESPECIAL = 0xB7;
    private static final int INVOKEINTERFACE = 0xB9;

    private final ByteArrayOutputStream constantBytes = new ByteArrayOutputStream();
    private final DataOutputStream constants = new DataOutputStream(constantBytes);
    private final ByteArrayOutputStream bodyBytes = new ByteArrayOutputStream();
    private final DataOutputStream body = new DataOutputStream(bodyBytes);
    private int lastConstant;

    private StandSubclass() {
    }

    /** Takes the game's constructor and its two methods. Returns the new class's constructor. */
    static Constructor<?> define(Constructor<?> inherited, Method isShownTo, Method isSolid)
            throws ReflectiveOperationException {
        try {
            byte[] file = new StandSubclass().write(inherited, isShownTo, isSolid);
            return new Loader(inherited.getDeclaringClass().getClassLoader()).define(file).getConstructors()[0];
        } catch (IOException failure) {
            throw new ReflectiveOperationException(failure);
        }
    }

    private byte[] write(Constructor<?> inherited, Method isShownTo, Method isSolid) throws IOException {
        int self = type(NAME);
        int parent = type(inherited.getDeclaringClass().getName());
        int interfaceCount = 0;
        int fieldCount = 2;
        writeShorts(body, Modifier.PUBLIC, self, parent, interfaceCount, fieldCount);
        int viewers = addField(self, "viewers", Predicate.class);
        int solid = addField(self, "isSolid", BooleanSupplier.class);

        int methodCount = 3;
        writeShorts(body, methodCount);
        MethodType inheritedType = MethodType.methodType(void.class, inherited.getParameterTypes());
        int construct = member(METHOD, parent, "<init>", inheritedType.toMethodDescriptorString());
        addMethod("<init>", inheritedType.appendParameterTypes(Predicate.class, BooleanSupplier.class),
                ALOAD, 0, ALOAD, 8, PUTFIELD, 0, viewers,
                ALOAD, 0, ALOAD, 9, PUTFIELD, 0, solid,
                ALOAD, 0, ALOAD, 1, DLOAD, 2, DLOAD, 4, DLOAD, 6, INVOKESPECIAL, 0, construct, RETURN);
        int test = member(INTERFACE_METHOD, type(Predicate.class.getName()), "test", "(Ljava/lang/Object;)Z");
        addMethod(isShownTo.getName(), MethodType.methodType(boolean.class, isShownTo.getParameterTypes()),
                ALOAD, 0, GETFIELD, 0, viewers, ALOAD, 1, INVOKEINTERFACE, 0, test, 2, 0, IRETURN);
        int get = member(INTERFACE_METHOD, type(BooleanSupplier.class.getName()), "getAsBoolean", "()Z");
        addMethod(isSolid.getName(), MethodType.methodType(boolean.class),
                ALOAD, 0, GETFIELD, 0, solid, INVOKEINTERFACE, 0, get, 1, 0, IRETURN);
        int attributeCount = 0;
        writeShorts(body, attributeCount);

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream header = new DataOutputStream(file);
        header.writeInt(MAGIC);
        writeShorts(header, 0, JAVA_8, lastConstant + 1);
        constantBytes.writeTo(file);
        bodyBytes.writeTo(file);
        return file.toByteArray();
    }

    /** Returns the constant by which code names it. */
    private int addField(int owner, String name, Class<?> type) throws IOException {
        String descriptor = "L" + type.getName().replace('.', '/') + ";";
        writeShorts(body, Modifier.PRIVATE, text(name), text(descriptor), 0);
        return member(FIELD, owner, name, descriptor);
    }

    /** Each number of {@code code} is a byte. There are under 256 constants, so the first byte of each is 0. */
    private void addMethod(String name, MethodType type, int... code) throws IOException {
        writeShorts(body, Modifier.PUBLIC, text(name), text(type.toMethodDescriptorString()), 1, text("Code"));
        body.writeInt(CODE_HEADER_BYTES + code.length);
        writeShorts(body, SLOTS, SLOTS);
        body.writeInt(code.length);
        for (int part : code) {
            body.writeByte(part);
        }
        // No exception handlers, and no attributes.
        writeShorts(body, 0, 0);
    }

    private int member(int kind, int owner, String name, String descriptor) throws IOException {
        return constant(kind, owner, constant(NAME_AND_TYPE, text(name), text(descriptor)));
    }

    private int type(String name) throws IOException {
        return constant(CLASS, text(name.replace('.', '/')));
    }

    private int text(String value) throws IOException {
        int index = constant(TEXT);
        constants.writeUTF(value);
        return index;
    }

    private int constant(int kind, int... parts) throws IOException {
        constants.writeByte(kind);
        writeShorts(constants, parts);
        return ++lastConstant;
    }

    private static void writeShorts(DataOutputStream out, int... values) throws IOException {
        for (int value : values) {
            out.writeShort(value);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader(ClassLoader game) {
            super(game);
        }

        Class<?> define(byte[] file) {
            return defineClass(NAME, file, 0, file.length);
        }
    }
}
