package org.nativekb.family;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Changes members of one class of the stand-in, as a fork might. The server's own code works as before. */
public final class BrokenInternalsEdit {
    private static final String REAL = "real$";

    private final Class<?> owner;
    private final List<UnaryOperator<ClassNode>> steps = new ArrayList<>();

    private BrokenInternalsEdit(Class<?> owner) {
        this.owner = owner;
    }

    static BrokenInternalsEdit in(Class<?> owner) {
        return new BrokenInternalsEdit(owner);
    }

    /** Loads everything anew for the running family, with this edit. */
    public ClassLoader newLoader() {
        return new FamilyLoader(Family.current(), type -> {
            ClassNode edited = type;
            for (UnaryOperator<ClassNode> step : steps) {
                edited = step.apply(edited);
            }
            return edited;
        });
    }

    BrokenInternalsEdit and(BrokenInternalsEdit other) {
        steps.addAll(other.steps);
        return this;
    }

    /** The fields and methods of this name get another. */
    BrokenInternalsEdit rename(String member) {
        Remapper renamer = new Remapper() {
            @Override
            public String mapMethodName(String holder, String name, String descriptor) {
                return mapFieldName(holder, name, descriptor);
            }

            @Override
            public String mapFieldName(String holder, String name, String descriptor) {
                return name.equals(member) && isOwner(holder) ? REAL + name : name;
            }
        };
        steps.add(type -> {
            ClassNode renamed = new ClassNode();
            type.accept(new ClassRemapper(renamed, renamer));
            return renamed;
        });
        return this;
    }

    /** Each field gets a type that holds the same values, so that it is not found by its type. */
    BrokenInternalsEdit retype(String... fields) {
        List<String> names = List.of(fields);
        steps.add(type -> {
            type.fields.stream().filter(field -> names.contains(field.name) && isOwner(type.name)).forEach(field -> {
                field.desc = wider(field.desc);
                field.signature = null;
            });
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode step : method.instructions.toArray()) {
                    if (step instanceof FieldInsnNode use && names.contains(use.name) && isOwner(use.owner)) {
                        convert(method, use);
                    }
                }
            }
            return type;
        });
        return this;
    }

    /** A field of this name and type comes first in the class, and the server never uses it. */
    BrokenInternalsEdit decoy(String name, Class<?> fieldType) {
        return rename(name).inOwner(type -> type.fields.add(0,
                new FieldNode(Opcodes.ACC_PUBLIC, name, Type.getDescriptor(fieldType), null, null)));
    }

    /** The same, and it holds a new object of that class. */
    BrokenInternalsEdit decoy(String name, Class<?> fieldType, Class<?> content) {
        return decoy(name, fieldType).inOwner(type -> type.methods.stream()
                .filter(method -> "<init>".equals(method.name)).forEach(constructor -> {
                    InsnList fill = new InsnList();
                    fill.add(new VarInsnNode(Opcodes.ALOAD, 0));
                    fill.add(newObject(content));
                    fill.add(new FieldInsnNode(Opcodes.PUTFIELD, type.name, name, Type.getDescriptor(fieldType)));
                    constructor.instructions.insertBefore(lastReturnOf(constructor), fill);
                    constructor.maxStack += 3;
                }));
    }

    /** The real fields cannot be found, and others that stay 0 take their names, types and order. */
    BrokenInternalsEdit decoys(Class<?> fieldType, String... fields) {
        retype(fields);
        for (int i = fields.length - 1; i >= 0; i--) {
            decoy(fields[i], fieldType);
        }
        return this;
    }

    /** The method with this name and result does nothing, and gives 0, null or an empty list. */
    BrokenInternalsEdit idle(String name, Class<?> result) {
        return rename(name).inOwner(type -> {
            for (MethodNode real : List.copyOf(type.methods)) {
                if (isMethod(real, REAL + name, result)) {
                    type.methods.add(idleCopyOf(real, name));
                }
            }
        });
    }

    /** The same, for one that only plugins call, and that is found by its types. */
    BrokenInternalsEdit empty(String name, Class<?> result) {
        return inOwner(type -> type.methods.replaceAll(method -> isMethod(method, name, result)
                ? idleCopyOf(method, name) : method));
    }

    /** For a method that only plugins call, and that is found by its types. */
    BrokenInternalsEdit remove(String name, Class<?> result) {
        return inOwner(type -> type.methods.removeIf(method -> isMethod(method, name, result)));
    }

    private static boolean isMethod(MethodNode method, String name, Class<?> result) {
        return method.name.equals(name) && Type.getReturnType(method.desc).equals(Type.getType(result));
    }

    private BrokenInternalsEdit inOwner(Consumer<ClassNode> change) {
        steps.add(type -> {
            if (type.name.equals(Type.getInternalName(owner))) {
                change.accept(type);
            }
            return type;
        });
        return this;
    }

    /** Code names a member by the class through which it reaches it. */
    private boolean isOwner(String className) {
        try {
            return owner.isAssignableFrom(Class.forName(className.replace('/', '.'), false, owner.getClassLoader()));
        } catch (ClassNotFoundException failure) {
            throw new AssertionError(failure);
        }
    }

    private static String wider(String descriptor) {
        return switch (descriptor) {
            case "Z" -> "B";
            case "I" -> "J";
            case "F" -> "D";
            case "D" -> "Ljava/lang/Double;";
            default -> "Ljava/lang/Object;";
        };
    }

    private static void convert(MethodNode method, FieldInsnNode use) {
        boolean isRead = use.getOpcode() == Opcodes.GETFIELD;
        AbstractInsnNode conversion = switch (use.desc) {
            case "Z" -> new InsnNode(Opcodes.NOP);
            case "I" -> new InsnNode(isRead ? Opcodes.L2I : Opcodes.I2L);
            case "F" -> new InsnNode(isRead ? Opcodes.D2F : Opcodes.F2D);
            case "D" -> isRead ? new MethodInsnNode(Opcodes.INVOKEVIRTUAL, "java/lang/Double", "doubleValue", "()D")
                    : new MethodInsnNode(Opcodes.INVOKESTATIC, "java/lang/Double", "valueOf", "(D)Ljava/lang/Double;");
            default -> new TypeInsnNode(Opcodes.CHECKCAST, Type.getType(use.desc).getInternalName());
        };
        if (isRead) {
            method.instructions.insert(use, conversion);
        } else {
            method.instructions.insertBefore(use, conversion);
        }
        use.desc = wider(use.desc);
        method.maxStack++;
    }

    private static MethodNode idleCopyOf(MethodNode real, String name) {
        MethodNode idle = new MethodNode(real.access, name, real.desc, null, null);
        Type result = Type.getReturnType(real.desc);
        if (result.equals(Type.getType(List.class))) {
            idle.instructions.add(newObject(ArrayList.class));
        } else {
            idle.visitInsn(switch (result.getSort()) {
                case Type.VOID -> Opcodes.NOP;
                case Type.FLOAT -> Opcodes.FCONST_0;
                case Type.DOUBLE -> Opcodes.DCONST_0;
                case Type.OBJECT -> Opcodes.ACONST_NULL;
                default -> Opcodes.ICONST_0;
            });
        }
        idle.visitInsn(result.getOpcode(Opcodes.IRETURN));
        idle.visitMaxs(2, Type.getArgumentsAndReturnSizes(real.desc) >> 2);
        return idle;
    }

    private static InsnList newObject(Class<?> type) {
        InsnList code = new InsnList();
        code.add(new TypeInsnNode(Opcodes.NEW, Type.getInternalName(type)));
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new MethodInsnNode(Opcodes.INVOKESPECIAL, Type.getInternalName(type), "<init>", "()V"));
        return code;
    }

    private static AbstractInsnNode lastReturnOf(MethodNode constructor) {
        AbstractInsnNode step = constructor.instructions.getLast();
        while (step.getOpcode() != Opcodes.RETURN) {
            step = step.getPrevious();
        }
        return step;
    }
}
