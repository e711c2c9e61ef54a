package dev.yendor.intcode.vm;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns a plan into a hidden class, which the JVM unloads once nothing refers to its one instance. */
final class RegionCompiler {
    /** HotSpot never compiles a longer method. */
    private static final int MOST_BYTES = 8_000;

    private static final String SUPERCLASS = Type.getInternalName(Region.class);

    private RegionCompiler() {}

    /** Null if the method would be too long. */
    static @Nullable Region compile(RegionPlan plan, boolean faultsOnOverflow) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String name = SUPERCLASS + "At" + plan.instructions().get(0).address();
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, SUPERCLASS, null);
        writeConstructor(writer.visitMethod(0, "<init>", "()V", null, null));

        MethodVisitor run = writer.visitMethod(0, "run", "(L" + Bytecode.CORE_CLASS + ";[BI)I", null, null);
        new RegionWriter(new Bytecode(run), plan, faultsOnOverflow).write();
        var end = new Label();
        run.visitLabel(end);
        if (end.getOffset() >= MOST_BYTES) {
            return null;
        }
        run.visitMaxs(0, 0);
        return instantiate(writer.toByteArray());
    }

    private static void writeConstructor(MethodVisitor constructor) {
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, SUPERCLASS, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
    }

    private static Region instantiate(byte[] classFile) {
        try {
            return MethodHandles.lookup()
                    .defineHiddenClass(classFile, true)
                    .lookupClass()
                    .asSubclass(Region.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException("a compiled region could not be loaded", impossible);
        }
    }
}
